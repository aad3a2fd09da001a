#include "files/files.hpp"
#include "host/folders.hpp"
#include "support/games.hpp"
#include "support/log_records.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <sstream>
#include <unistd.h>

namespace ledgehop::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class MapCommand : public testing::Test {
protected:
    [[nodiscard]] std::string as_csv(const std::string& map) const {
        const Ended ended = run_game(home, {"convert", map, "as.csv"});
        EXPECT_EQ(ended.status, 0);
        EXPECT_EQ(ended.err, "");
        return home.read("as.csv");
    }

    bool has_tiled() const { return run(home, {"sh", "-c", "command -v tiled"}).status == 0; }

    void resave_in_tiled(const std::string& from, const std::string& to) const {
        const Ended ended =
            run(home, {"tiled", "--export-map", to.ends_with(".tmx") ? "tmx" : "json", from, to},
                {"QT_QPA_PLATFORM=offscreen"});
        ASSERT_EQ(ended.status, 0) << ended.err;
    }

    Scratch home;
};

TEST_F(MapCommand, TiledResavesTheStarterMapAndAConvertedOneToTheSameStage) {
    if (!has_tiled())
        GTEST_SKIP() << "Tiled is not installed";
    home.write("mine.csv", "player,coin,walker speed=12.5 facing=right,turret "
                           "period=99,goal\n1,2,spike,spring,checkpoint\n");
    ASSERT_EQ(run_game(home, {"convert", "mine.csv", "converted.tmj"}).status, 0);
    EXPECT_EQ(as_csv("converted.tmj"), home.read("mine.csv"));
    for (const std::string& map :
         {source_file("maps/tiled/example.tmx").string(), home / "converted.tmj"}) {
        for (const char* saved : {"saved.tmx", "saved.tmj"}) {
            resave_in_tiled(map, saved);
            EXPECT_EQ(as_csv(saved), as_csv(map)) << map << " as " << saved;
        }
    }
}

TEST_F(MapCommand, TheStarterKitHasATileForEachWordAndBundledKind) {
    const std::string tileset = files::read_file(source_file("maps/tiled/ledgehop.tsx"));
    for (const char* word : {"solid", "platform", "spike", "spring", "coin", "checkpoint", "goal",
                             "player", "slope facing=right", "slope facing=left", "ladder", "water",
                             "ice", "brick", "false_wall"})
        EXPECT_THAT(tileset, HasSubstr("type=\"" + std::string{word} + "\""));
    for (const fs::directory_entry& library : fs::directory_iterator{host::game_plugin_folder()})
        EXPECT_THAT(tileset, HasSubstr("type=\"" + library.path().stem().string() + "\""));
    const Ended checked = run_game(home, {"check", source_file("maps/tiled/example.tmx")});
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.err, "");
}

TEST_F(MapCommand, AFailedConversionLeavesTheOldOutputAlone) {
    home.write("out.csv", "old");
    EXPECT_EQ(run_game(home, {"convert", home.write("bad.txt", "?"), "out.csv"}).status, 1);
    EXPECT_EQ(run_game(home, {"convert", "out.csv", "out.csv"}).status, 1);
    EXPECT_EQ(run_game(home, {"convert", "bad.txt", "out.xml"}).status, 2);
    EXPECT_EQ(home.read("out.csv"), "old");
}

TEST_F(MapCommand, CheckReportsEveryProblemOfEveryFileAndSummarisesWhatItUnderstood) {
    home.write("a.csv", "My stage\nplayer,coinn,walker,goal\n1,1,0,1\n");
    home.write("pack/pack.toml",
               "version = 1\nrequires = ['dragon']\n[[stage]]\nfile = 'lost.txt'\ntheme = 'cav'\n");
    const Ended ended = run_game(home, {"check", "a.csv", "none.txt", "pack"});
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.out,
                AllOf(HasSubstr("a.csv: 4 x 2 cells, 3 solid, 1 goal, 1 player, 1 walker"),
                      HasSubstr("took 'My stage' as a title")));
    EXPECT_THAT(ended.err,
                AllOf(HasSubstr("error: a.csv: B2: 'coinn'"),
                      HasSubstr("warning: a.csv: C2: the walker falls"),
                      HasSubstr("none.txt: cannot be read"), HasSubstr("these kinds: dragon"),
                      HasSubstr("did you mean 'cave'"), HasSubstr("lost.txt: cannot be read")));
}

TEST_F(MapCommand, SolveRecordsAReplayThatSimPlaysToTheGoal) {
    home.write("map.txt", "P...w....^.G\n######..####\n");
    const Ended solved = run_game(home, {"solve", "map.txt", "--record", "win"});
    EXPECT_EQ(solved.status, 0);
    EXPECT_EQ(solved.err, "") << "progress is only for a terminal";
    EXPECT_EQ(parse_log(solved.out).at(0).text("verdict"), "solved");
    EXPECT_THAT(run_game(home, {"sim", "map.txt", "--replay", "win"}).out,
                AllOf(HasSubstr("cleared"), HasSubstr("\"deaths\":0")));
}

TEST_F(MapCommand, SolvesOtherVerdictsNameTheFurthestCellAndWriteNoReplay) {
    const auto verdict_on = [&](const std::string& csv, const char* seconds) {
        const Ended ended =
            run_game(home, {"solve", home.write("map.csv", csv), "--seconds", seconds, "--record",
                            "win", "--plugins", fixture("faulty")});
        EXPECT_EQ(ended.status, 1);
        EXPECT_FALSE(fs::exists(home / "win"));
        const LogRecord line = parse_log(ended.out).at(0);
        EXPECT_THAT(line.text("furthest"), testing::MatchesRegex("[A-Z][0-9]"));
        return line.text("verdict") + ": " + line.text("reason");
    };
    EXPECT_THAT(verdict_on("0,0,1,1\nplayer,0,1,goal\n1,1,1,1\n", "30"),
                HasSubstr("impossible: every goal is walled off"));
    EXPECT_THAT(
        verdict_on("player,0,0,0,0,0,0,0,0,0,0,0,walker,goal\n1,0,0,0,0,0,0,0,0,0,0,0,1,1\n",
                   "0.5"),
        HasSubstr("unknown: no route"));
    EXPECT_THAT(verdict_on("player,0,0,0,0,0,segfault at=3,goal\n1,1,1,1,1,1,1,1\n", "30"),
                HasSubstr("unknown: enemy 'segfault'"));
}

TEST_F(MapCommand, ConvertOverwritesOnlyItsOwnPictureOfTheTiles) {
    home.write("in.txt", "PG\n##\n");
    home.write("out.tiles.png", "my art");
    EXPECT_THAT(run_game(home, {"convert", "in.txt", "out.tmj"}).err,
                HasSubstr("out.tiles.png: is not from an earlier conversion"));
    EXPECT_EQ(home.read("out.tiles.png"), "my art");
    EXPECT_FALSE(fs::exists(home / "out.tmj"));

    fs::remove(home / "out.tiles.png");
    ASSERT_EQ(run_game(home, {"convert", "in.txt", "out.tmj"}).status, 0);
    EXPECT_EQ(
        run_game(home, {"convert", "in.txt", "out.tmj", "--plugins", fixture("probes")}).status, 0)
        << "more kinds make another picture";
}

TEST_F(MapCommand, ConvertWritesTextWithALegendForWhatHasNoCharacter) {
    home.write("in.csv", "player,walker speed=90,hopper,coin,goal\n1,1,1,1,1\n");
    ASSERT_EQ(run_game(home, {"convert", "in.csv", "out.txt"}).status, 0);
    EXPECT_THAT(home.read("out.txt"), testing::MatchesRegex("P..oG\n#####\n"));
    EXPECT_THAT(home.read("out.legend.toml"), HasSubstr("walker speed=90"));
    EXPECT_EQ(as_csv("out.txt"), as_csv("in.csv"));

    const std::string legend = home.read("out.legend.toml");
    ASSERT_EQ(run_game(home, {"convert", "in.csv", "out.txt"}).status, 0);
    EXPECT_EQ(home.read("out.legend.toml"), legend);
}

TEST_F(MapCommand, ConvertWritesNothingThatIsTooLargeToRead) {
    home.write("wide.txt", repeated(std::string(2500, 'C') + "\n", 2500));
    const Ended ended = run_game(home, {"convert", "wide.txt", "wide.csv"});
    EXPECT_THAT(ended.err, AllOf(HasSubstr("nothing was written"), HasSubstr("64 MiB")));
    EXPECT_FALSE(fs::exists(home / "wide.csv"));
}

TEST_F(MapCommand, AnOutputThatCannotBeWrittenIsRefusedBeforeAnythingRuns) {
    home.write("map.txt", "PG\n##\n");
    fs::permissions(home.write("kept", "old"), fs::perms::owner_read);
    for (const char* command : {"play", "sim"}) {
        for (const char* flag : {"--record", "--trace"}) {
            EXPECT_THAT(run_game(home, {command, "map.txt", flag, "none/out"}).err,
                        HasSubstr("none/out: cannot be written: No such file"));
            EXPECT_THAT(run_game(home, {command, "map.txt", flag, "kept"}).err,
                        HasSubstr("write-protected"));
        }
    }
    EXPECT_EQ(home.read("kept"), "old");
}

TEST_F(MapCommand, TheTemporaryFileOfAKilledGameIsRemovedButNotThatOfALivingOne) {
    const std::string dead = home.write("out/.ledgehop-2147483647.tmp", "");
    const std::string living = home.write("out/.ledgehop-" + std::to_string(getpid()) + ".tmp", "");
    EXPECT_EQ(run_game(home, {"convert", home.write("map.txt", "PG\n##\n"), "out/map.csv"}).status,
              0);
    EXPECT_FALSE(fs::exists(dead));
    EXPECT_TRUE(fs::exists(living));
}

TEST_F(MapCommand, TheManualsFirstCommandsWorkInAnEmptyFolder) {
    std::istringstream manual{files::read_file(source_file("docs/stages/maps.md"))};
    int commands = 0;
    for (std::string line; std::getline(manual, line) && line != "```";) {
        if (!line.starts_with("ledgehop "))
            continue;
        const Ended ended = run(home, {"sh", "-c", "'" + game_program() + "'" + line.substr(8)});
        if (line.starts_with("ledgehop play"))
            EXPECT_THAT(ended.err, HasSubstr("there is no display"));
        else
            EXPECT_EQ(ended.status, 0) << line << ended.err;
        ++commands;
    }
    EXPECT_EQ(commands, 5);
}

} // namespace
} // namespace ledgehop::test
