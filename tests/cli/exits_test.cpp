#include "cli/command.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class NamedExits : public Command {
protected:
    NamedExits() {
        home.write("pack/legend.toml", "hatch = ['x']");
        home.write("pack/a.txt", "..........\n..........\nP..x.....G\n##########\n");
        home.write("pack/cellar.txt", "P...G\n#####\n");
        home.write(
            "pack/pack.toml",
            "version = 1\nlegend = 'legend.toml'\nrequires = ['hatch']\n[[stage]]\nfile = 'a.txt'\n"
            "exits = { secret = 'cellar.txt' }\n[[stage]]\nfile = 'cellar.txt'\nhidden = true\n");
    }

    [[nodiscard]] Ended with_hatch(Words arguments) const {
        arguments.insert(arguments.end(), {"--plugins", fixture("toll")});
        return game(arguments);
    }

    const std::string secret = R"("exit":"secret")";
};

TEST_F(NamedExits, SolveAndSimReportTheExitOnlyIfItHasAName) {
    EXPECT_THAT(with_hatch({"solve", "pack/a.txt", "--exit", "secret", "--record", "win"}).out,
                HasSubstr(secret));
    EXPECT_THAT(with_hatch({"sim", "pack/a.txt", "--replay", "win"}).out, HasSubstr(secret));
    std::string ordinary = with_hatch({"solve", "pack/a.txt", "--record", "win"}).out;
    ordinary += with_hatch({"sim", "pack/a.txt", "--replay", "win"}).out;
    EXPECT_THAT(ordinary,
                testing::AllOf(HasSubstr("solved"), HasSubstr("cleared"), Not(HasSubstr("exit"))));
}

TEST_F(NamedExits, SolveSaysThatThereIsNoSuchExit) {
    const Ended misspelt = with_hatch({"solve", "pack/a.txt", "--exit", "secert"});
    EXPECT_EQ(misspelt.status, 1);
    EXPECT_THAT(misspelt.out, HasSubstr("no exit named 'secert' was seen, only 'secret'"));
    EXPECT_THAT(game({"solve", "map.txt", "--exit", "secret"}).out,
                HasSubstr(R"("impossible","reason":"there is no exit named 'secret')"));
    expect_failure({"solve", "map.txt", "--exit", "Top Door"}, "a name is up to 32", 2);
}

TEST_F(NamedExits, SolveTakesAllOfAPackOrTheStagesThatHaveTheExit) {
    EXPECT_EQ(parse_log(with_hatch({"solve", "pack"}).out).size(), 2U);
    const std::vector<LogRecord> lines =
        parse_log(with_hatch({"solve", "pack", "--exit", "secret"}).out);
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_EQ(lines[0].text("exit"), "secret");
    EXPECT_THAT(with_hatch({"solve", "pack", "--exit", "attic"}).err,
                HasSubstr("pack.toml: no stage has the exit 'attic'"));
}

TEST_F(NamedExits, CheckWarnsOfAnExitThatTheMapLacks) {
    EXPECT_EQ(with_hatch({"check", "pack"}).err, "");
    home.write("pack/legend.toml", "'exit name=secrets' = ['x']");
    EXPECT_THAT(with_hatch({"check", "pack"}).err,
                HasSubstr("by that name (did you mean 'secrets'?)"));
    home.write("pack/a.txt", "P..G\n####\n");
    EXPECT_THAT(with_hatch({"check", "pack"}).err,
                HasSubstr("a.txt: has the exit 'secret', but nothing on its map"));
}

TEST_F(NamedExits, SurviveExportingAndInstalling) {
    ASSERT_EQ(with_hatch({"pack", "export", "pack", "out.zip"}).status, 0);
    EXPECT_EQ(game({"pack", "install", "out.zip"}).status, 0);
    EXPECT_EQ(parse_log(with_hatch({"solve", "out.zip"}).out).size(), 2U);
    EXPECT_THAT(with_hatch({"solve", "out.zip", "--exit", "secret"}).out, HasSubstr(secret));
}

} // namespace
} // namespace ledgehop::test
