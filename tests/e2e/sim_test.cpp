#include "paint/png.hpp"
#include "support/log_records.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace ledgehop::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Command : public testing::Test {
protected:
    Command() { home.write("map.txt", "P.o...w...G\n###########\n"); }

    Ended game(const Words& arguments) const { return run_game(home, arguments); }

    LogRecord summary(const Words& arguments) const {
        const Ended ended = game(arguments);
        EXPECT_EQ(ended.status, 0) << ended.err;
        return parse_log(ended.out).at(0);
    }

    void expect_failure(const Words& arguments, const std::string& message, int status = 1) const {
        const Ended ended = game(arguments);
        EXPECT_EQ(ended.status, status) << message;
        EXPECT_THAT(ended.err, HasSubstr(message));
    }

    Scratch home;
};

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

TEST_F(Command, BadInputGetsItsCauseAndStatusOne) {
    expect_failure({"sim", "none.csv"}, "none.csv: cannot be read: No such file");
    expect_failure({"sim", home.write("a.csv", "player,0\n1,dragon\n")},
                   "a.csv: B2: 'dragon' is not a map word, and no loaded plugin");
    expect_failure({"sim", home.write("b.txt", "....\n")}, "has no player");
    expect_failure({"sim", "map.txt", "--tuning", home.write("t.toml", "[player]\nspeed=1")},
                   "t.toml: line 2: unknown key 'speed'");
    expect_failure({"sim", "map.txt", "--replay", home.write("r", "1 up")},
                   "r: line 1: unknown key 'up'");
    expect_failure({"sim", "map.txt", "--plugins", "nowhere"}, "nowhere: there is no such folder");
    expect_failure({"sim", "map.txt", "--trace", "/dev/full"}, "the physics log cannot be written");
    expect_failure({"sim", "map.txt", "--trace", "-", "--trace-kind", "walkr"},
                   "did you mean 'walker'");
    expect_failure({"sim", "map.txt", "--record", "no/folder/r"}, "no/folder/r: cannot be written");
    expect_failure(
        {"sim", home.write("c.csv", "player,flawed\n"), "--plugins", fixture("unloadable_symbol")},
        "undefined symbol");
}

TEST_F(Command, AWrongCommandLineGetsTheNearestWordAndStatusTwo) {
    expect_failure({"simm"}, "did you mean 'sim'", 2);
    expect_failure({"sim"}, "MAP is required", 2);
    expect_failure({"sim", "map.txt", "--tick", "5"}, "did you mean '--ticks'", 2);
    expect_failure({"sim", "map.txt", "--ticks", "-1"}, "--ticks", 2);
    expect_failure({"plugin"}, "ledgehop plugin --help", 2);
    EXPECT_EQ(game({"--help"}).status, 0);
}

TEST_F(Command, NeverOverwritesItsOwnInput) {
    const std::string map = home.read("map.txt");
    fs::create_symlink("map.txt", home / "link.png");
    expect_failure({"sim", "map.txt", "--trace", "./map.txt"}, "will not overwrite");
    expect_failure({"sim", "map.txt", "--replay", home.write("r", "5"), "--record", "r"},
                   "will not overwrite");
    expect_failure({"plot", "map.txt", "link.png"}, "will not overwrite");
    EXPECT_EQ(home.read("map.txt"), map);
    EXPECT_EQ(home.read("r"), "5");
}

TEST_F(Command, WithoutADisplayPlaySuggestsASimCommandThatWorks) {
    for (const Words& arguments : {Words{}, Words{"play", home.write("my map.txt", "PG\n##\n")}}) {
        const Ended ended = game(arguments);
        EXPECT_EQ(ended.status, 1);
        ASSERT_THAT(ended.err,
                    AllOf(HasSubstr("there is no display"), HasSubstr(": ledgehop sim ")));
        EXPECT_EQ(
            run(home, {"sh", "-c", game_program() + ended.err.substr(ended.err.find(" sim "))})
                .status,
            0);
    }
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

class Recording : public Command {
protected:
    Recording() {
        home.write("glide.csv", "glider,0,0,0,0,0,0,0,0,0,0,0\nplayer,0,0,0,0,0,0,0,0,0,0,0\n1,1,1,"
                                "1,1,1,1,1,1,1,1,1\n");
        home.write("keys", "70\n30 right\n50");
        hash = summary({"sim", "glide.csv", "--plugins", fixture("glider_fast"), "--replay", "keys",
                        "--record", "r"})
                   .text("hash");
    }

    static Words play_back(const std::string& plugin, const std::string& map = "glide.csv") {
        return {"sim", map, "--plugins", fixture(plugin), "--replay", "r"};
    }

    std::string hash;
};

TEST_F(Recording, PlaysBackBitForBitAlsoWithARebuiltPluginThatBehavesTheSame) {
    EXPECT_EQ(summary(play_back("glider_fast")).text("hash"), hash);
    EXPECT_EQ(summary(play_back("glider_rebuilt")).text("hash"), hash);
}

TEST_F(Recording, ThatNoLongerMatchesSaysWhereAndWhatHasChanged) {
    expect_failure(play_back("glider_still"), "r: the run differs from the recording at tick 60. "
                                              "What has changed: the plugin for 'glider'");
    Words tuned = play_back("glider_fast");
    tuned.insert(tuned.end(), {"--tuning", home.write("t.toml", "[player]\nmax_speed = 100")});
    expect_failure(tuned,
                   "at tick 120 (it still matched at tick 60). What has changed: the tuning");
    expect_failure(
        play_back("glider_fast",
                  home.write("ends.csv", "glider,0,0,0,0,0,0,0,0,0,0,0\nplayer,goal\n1,1\n")),
        "What has changed: the map");
}

TEST_F(Command, PlotDrawsChartsForAReplayAndScalesAHugeMapDown) {
    home.write("r", "30 right jump");
    ASSERT_EQ(game({"plot", "map.txt", "patrols.png"}).status, 0);
    ASSERT_EQ(game({"plot", "map.txt", "run.png", "--replay", "r"}).status, 0);
    EXPECT_GT(paint::load_png(home / "run.png").getSize().y,
              paint::load_png(home / "patrols.png").getSize().y + 400);

    home.write("huge.txt", "P.w" + std::string(60'000, '.') + "\n" + std::string(60'000, '#'));
    ASSERT_EQ(game({"plot", "huge.txt", "huge.png"}).status, 0);
    sf::Image huge;
    ASSERT_TRUE(huge.loadFromFile(home / "huge.png"));
    EXPECT_LT(huge.getSize().x, 7000U);
    expect_failure({"plot", "map.txt", "out.jpg"}, "must end in .png", 2);
}

} // namespace
} // namespace ledgehop::test
