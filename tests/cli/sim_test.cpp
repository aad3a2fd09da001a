#include "cli/command.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

TEST_F(Command, SimRunsNTicksOrTheReplaysLengthOr600AndStopsWhenTheStageEnds) {
    home.write("win.replay", "25 right\n30 right jump\n100 right");
    home.write("short.replay", "7");
    EXPECT_THAT(
        game({"sim", "map.txt"}).out,
        testing::MatchesRegex(
            R"(\{"outcome":"playing","ticks":600,"deaths":[0-9],"coins":0,"hash":"[0-9a-f]{16}","faults":\[\]\}.)"));
    EXPECT_EQ(summary({"sim", "map.txt", "--replay", "short.replay"})["ticks"], 7);
    EXPECT_EQ(summary({"sim", "map.txt", "--replay", "short.replay", "--ticks", "9"})["ticks"], 9);
    const LogRecord won = summary({"sim", "map.txt", "--replay", "win.replay"});
    EXPECT_EQ(won.text("outcome"), "cleared");
    EXPECT_LT(won["ticks"], 155);
    EXPECT_EQ(summary({"sim", "map.txt", "--ticks", "5000"}).text("outcome"), "game_over");
}

TEST_F(Command, WhatAPluginPrintsNeverReachesStandardOutput) {
    home.write("chat.csv", "player,chatterbox,goal\n1,1,1\n");
    for (const char* way : {"--log-level=info", "--in-process"}) {
        const Ended ended = game({"sim", "chat.csv", "--ticks", "3", "--trace", "-", "--plugins",
                                  fixture("probes"), way});
        EXPECT_EQ(parse_log(ended.out).size(), 7U);
        EXPECT_THAT(ended.err, HasSubstr("chatter"));
    }
}

TEST_F(Command, AFaultIsListedTheRunGoesOnAndTheStatusIsOne) {
    home.write("bad.csv", "player,1,quitter,0,0,0\n1,1,1,1,1,1\n");
    const Ended ended =
        game({"sim", "bad.csv", "--plugins", fixture("faulty"), "--trace", "log", "--record", "r"});
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err,
                HasSubstr("enemy 'quitter' failed in update at tick 20: it called exit(0)"));
    EXPECT_EQ(parse_log(ended.out).at(0).text("faults"), "quitter");
    EXPECT_EQ(records_of(home.read("log"), 0).size(), 600U);
    EXPECT_EQ(records_of(home.read("log"), 1).size(), 19U);
    EXPECT_THAT(home.read("r"), HasSubstr("\n20\nend fault: "));
}

TEST_F(Command, GuardedAndDirectRunsOfEveryBundledEnemyGiveTheSameLog) {
    home.write("zoo.csv",
               "player,1,0,0,hopper,flyer,crusher,0,0,0,0,0,0,0\n1,1,0,0,0,0,0,0,0,0,0,0,0,0\n"
               "0,0,walker,bouncer,spiny,charger,0,crawler,shell,0,turret,0,boss,0\n1,1,1,1,1,1,1,"
               "1,1,1,1,1,1,1\n");
    const std::string guarded = game({"sim", "zoo.csv", "--trace", "-"}).out;
    EXPECT_GT(parse_log(guarded).size(), 2000U);
    EXPECT_EQ(game({"sim", "zoo.csv", "--trace", "-", "--in-process"}).out, guarded);
}

TEST_F(Command, TheWorkerDiesWithItsParent) {
    home.write("spin.csv", "player,dawdler\n1,1\n");
    Process parent{home, {game_program(), "sim", "spin.csv", "--plugins", fixture("faulty")}};
    ASSERT_TRUE(eventually([&] { return parent.err().find("no goal") != std::string::npos; }));
    std::vector<pid_t> workers;
    ASSERT_TRUE(eventually([&] { return !(workers = children_of(parent.id())).empty(); }));
    parent.end_with(SIGKILL);
    EXPECT_TRUE(eventually([&] { return !is_alive(workers.front()); }));
}

} // namespace
} // namespace ledgehop::test
