#include "cli/command.hpp"

namespace ledgehop::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Command, BadInputGetsItsCauseAndStatusOne) {
    expect_failure({"sim", "none.csv"}, "none.csv: cannot be read: No such file");
    expect_failure({"sim", home.write("a.csv", "player,0\n1,dragon\n")},
                   "a.csv: B2: 'dragon' is not a map word, and no loaded plugin");
    expect_failure({"sim", home.write("b.txt", "....\n")}, "has no player");
    expect_failure({"sim", "map.txt", "--tuning", home.write("t.toml", "[player]\nspeed=1")},
                   "t.toml: line 2: unknown key 'speed'");
    expect_failure({"sim", "map.txt", "--replay", home.write("r", "1 dash")},
                   "r: line 1: unknown key 'dash'");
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

TEST_F(Command, OnlyTheProgramsOwnHelpSaysWhatNoCommandDoes) {
    EXPECT_THAT(game({"--help"}).out, HasSubstr("With no command"));
    EXPECT_THAT(game({"sim", "--help"}).out,
                AllOf(HasSubstr("--ticks"), testing::Not(HasSubstr("With no command"))));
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

TEST_F(Command, NeverOverwritesATilesetOrAFileOfAPacksStage) {
    fs::copy(source_file("maps/tiled"), home.path());
    expect_failure({"sim", "example.tmx", "--trace", "ledgehop.tsx"}, "will not overwrite");
    EXPECT_THAT(home.read("ledgehop.tsx"), HasSubstr("<tileset"));

    home.write("pack.toml", "version = 1\n[[stage]]\nfile = 'example.tmx'\n");
    for (const char* file : {"pack.toml", "example.tmx", "example.legend.toml", "ledgehop.tsx"})
        expect_failure({"play", ".", "--record", file}, "will not overwrite");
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

} // namespace
} // namespace ledgehop::test
