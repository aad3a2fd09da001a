// Ordinary mistakes and habits of plugin authors, and what the commands make of them.
#include "cli/command.hpp"
#include "packs/pack.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class Accidents : public Command {
protected:
    Accidents() { home.copy_in(fixture("accidents"), "data/ledgehop/plugins/accidents.so"); }

    /// Beside a player who has a long way to go.
    [[nodiscard]] std::string map_with(const std::string& cells) const {
        return home.write("map.csv",
                          cells + "\n1,1,1\n\nplayer,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,goal\n1,"
                                  "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1\n");
    }

    [[nodiscard]] Ended in_shell(const std::string& arguments) const {
        return run(home, {"sh", "-c", "'" + game_program() + "' " + arguments});
    }
};

TEST_F(Accidents, DeclinedSpawnsGetOneWarningThatNamesTheKind) {
    const Ended ended = game({"sim", map_with("breeder"), "--ticks", "19"});
    EXPECT_EQ(ended.status, 0);
    EXPECT_THAT(ended.err, HasSubstr("spawns by enemy 'breeder' were declined"));
    EXPECT_EQ(ended.err.find("declined"), ended.err.rfind("declined"));
}

TEST_F(Accidents, LONG_WaitingForAPagerIsNoHang) {
    EXPECT_THAT(in_shell("sim " + map_with("talker") + " 2>&1 | (sleep 5; tail -n 1)").out,
                HasSubstr("\"faults\":[]"));
}

TEST_F(Accidents, SolveStopsAtItsLimitWhateverATickCosts) {
    // A tick takes 5 s of sleep, which is past the limit, and would be a hang if it were waited
    // for.
    std::string crowd = "dawdler";
    for (int count = 1; count < 500; ++count)
        crowd += ",dawdler";
    EXPECT_THAT(game({"solve", map_with(crowd), "--seconds", "0.5"}).out,
                HasSubstr("within the limits of time"));

    const Ended slow = game({"solve", map_with("dawdler"), "--seconds", "0.5", "--in-process"});
    EXPECT_LE(parse_log(slow.out).at(0)["states"], 50) << "each takes a tick of 10 ms at least";
}

TEST_F(Accidents, ASpawnerWhoseHelperIsShadowedByAKindThatCannotServeGetsItsOwn) {
    const packs::Pack pack = packs::read_pack(source_file("maps/campaign"));
    for (const packs::PackStage& stage : pack.stages)
        EXPECT_EQ(summary({"sim", pack.folder / stage.file, "--replay", pack.replay_of(stage)})
                      .text("outcome"),
                  "cleared");

    game({"sim", map_with("shot"), "--trace", "log"});
    EXPECT_EQ(records_of(home.read("log"), 1).back()["vx"], 0) << "a map gets the one that won";
    const std::string list = game({"plugin", "list"}).out;
    EXPECT_EQ(list.find("\nshot"), list.rfind("\nshot"));
}

TEST_F(Accidents, ACrashInAPluginsOwnThreadIsThatPluginsFault) {
    const Ended ended = game({"sim", map_with("threader,dawdler"), "--ticks", "100"});
    EXPECT_THAT(
        ended.err,
        HasSubstr("'threader' failed in update at tick 3: it started a thread that crashed"));
    EXPECT_THAT(ended.out, HasSubstr(R"("faults":["threader"])"));
}

TEST_F(Accidents, PluginsLoadWithStandardInputOrErrorClosed) {
    const std::string usual = game({"sim", "map.txt"}).out;
    for (const std::string closing : {"<&-", "2>&-", "<&- 2>&-"})
        EXPECT_EQ(in_shell("sim map.txt " + closing).out, usual) << closing;
    EXPECT_THAT(in_shell("sim map.txt <&- >&-").err,
                HasSubstr("standard output cannot be written"));
}

TEST_F(Accidents, LONG_PluginCheckFailsASlowKindInsteadOfSittingThroughEveryTrial) {
    const std::string out =
        in_shell("plugin check '" + fixture("accidents") + "' 2>&1 | grep dawdler").out;
    EXPECT_THAT(out, HasSubstr("ms a tick for each body"));
    EXPECT_THAT(out, HasSubstr("dawdler: FAILED after 1 trial"));
}

} // namespace
} // namespace ledgehop::test
