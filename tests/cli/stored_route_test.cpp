// What `solve` and `pack export` make of a stage's stored route, and of giving up.
#include "cli/command.hpp"

namespace ledgehop::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class StoredRoute : public Command {
protected:
    StoredRoute() {
        fs::create_directories(home / "pack/replays");
        home.write("pack/pack.toml", "version = 1\n[[stage]]\nfile = 'one.txt'\n");
    }

    [[nodiscard]] Ended export_stage(const std::string& map) const {
        home.write("pack/one.txt", map);
        Ended ended = game({"pack", "export", "pack", "out.zip"});
        EXPECT_EQ(ended.status, 0) << ended.err;
        return ended;
    }

    const std::string cliff = "..G\n.##\n.##\n.##\n.##\n.##\nP##\n###\n";
};

TEST_F(StoredRoute, GivingUpIsNotSureAndOnlyAProofCannotBeWon) {
    home.write("cliff.txt", cliff);
    EXPECT_THAT(game({"solve", "cliff.txt"}).err,
                AllOf(HasSubstr("warning: cliff.txt: not sure"), Not(HasSubstr("cannot be won"))));
    home.write("wall.txt", "###\nP#G\n###\n");
    EXPECT_THAT(game({"solve", "wall.txt"}).err,
                AllOf(HasSubstr("error: wall.txt: cannot be won"), Not(HasSubstr("not sure"))));
}

TEST_F(StoredRoute, ExportWarnsOfAStageThatItCouldNotWin) {
    EXPECT_THAT(export_stage(cliff).err, HasSubstr("one.txt: not sure that it can be won"));
    EXPECT_EQ(export_stage("P.G\n###\n").err, "");
}

TEST_F(StoredRoute, ExportWarnsOfARouteThatAnEditHasBrokenAndThenAsksTheSolver) {
    home.write("pack/replays/one.replay", "200 right\n");
    EXPECT_EQ(export_stage("P........G\n##########\n").err, "");
    EXPECT_THAT(export_stage("P........G\n####..####\n").err,
                AllOf(HasSubstr("one.replay: no longer wins"), Not(HasSubstr("not sure"))));
}

TEST_F(StoredRoute, OneWithTwoPlayersProvesNothing) {
    home.write("pack/replays/one.replay", "200 right | right\n");
    EXPECT_THAT(export_stage("P........G\n##########\n").err,
                HasSubstr("one.replay: has two players"));
}

TEST_F(StoredRoute, ADamagedOneIsAWarningAndTheStageIsSolvedAnyway) {
    home.write("pack/one.txt", "P.G\n###\n");
    home.write("pack/replays/one.replay", "many right\n");
    const Ended ended = game({"solve", "pack"});
    EXPECT_EQ(ended.status, 0);
    EXPECT_THAT(ended.err, HasSubstr("one.replay: line 1"));
}

/// The gate opens to a combination of keys, which no search would hit on.
TEST_F(StoredRoute, LONG_ProvesAStageOnWhichTheSolverGivesUp) {
    home.write("safe.cpp", R"(#include <ledgehop/enemy.hpp>
using namespace ledgehop;
struct Safe {
    static constexpr Kind kind = Kind::device({.name = "safe", .reads_keys = true});
    int right = 0;
    void update(Body&, Tick& tick) {
        if (tick.number <= 40 && tick.player.keys.up == (tick.number % 2 == 1) && ++right == 40)
            tick.set_signal(1, true);
    }
};
LEDGEHOP_EXPORT(Safe))");
    home.write("vault.txt", "######\ns.....\nP..g.G\n######\n");
    home.write("vault.legend.toml", "safe = ['s']\ngate = ['g']\n");
    const Words solve{"solve", "vault.txt", "--plugins", "safe.cpp"};
    EXPECT_THAT(game(solve).out, HasSubstr(R"("verdict":"unknown")"));

    fs::create_directory(home / "replays");
    home.write("replays/vault.replay", repeated("1 up\n1\n", 20) + "100 right\n");
    EXPECT_THAT(game(solve).out,
                AllOf(HasSubstr(R"("verdict":"solved")"), HasSubstr(R"("stored_route":true)")));
}

TEST_F(StoredRoute, APacksVerdictsComeInOrderAndAreThoseOfItsStagesAlone) {
    std::string list = "version = 1\n";
    for (const int length : {60, 3, 30, 1, 2}) {
        const std::string name = "s" + std::to_string(length) + ".txt";
        home.write("pack/" + name, "P..." + repeated("....w...", length) + "G\n####" +
                                       repeated("##..####", length) + "#\n");
        list += "[[stage]]\nfile = '" + name + "'\n";
    }
    home.write("pack/pack.toml", list);
    const std::vector<LogRecord> lines = parse_log(game({"solve", "pack"}).out);
    ASSERT_EQ(lines.size(), 5U);
    EXPECT_EQ(lines.front().text("file"), "s60.txt");
    EXPECT_EQ(lines.back().text("file"), "s2.txt");
    for (const LogRecord& line : lines)
        EXPECT_EQ(line["ticks"], summary({"solve", "pack/" + line.text("file")})["ticks"]);
}

} // namespace
} // namespace ledgehop::test
