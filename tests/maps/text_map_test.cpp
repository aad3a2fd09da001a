#include "support/maps.hpp"

namespace ledgehop::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class TextMap : public MapTest {};

TEST_F(TextMap, HasACharacterForEachWordInAnyEncoding) {
    const std::string cells =
        "0,0,1,2,spike,spring\n0,0,0,0,0,0\ncoin,checkpoint,goal,player,walker,bouncer\n";
    EXPECT_EQ(cells_of("map.txt", ". #=^S\n\noCGPwb\n\n"), cells);
    EXPECT_EQ(cells_of("map.txt", "\xFF\xFE" + as_utf16(". #=^S\r\n\r\noCGPwb", false)), cells);
    EXPECT_EQ(cells_of("map.txt", "\uFEFF．\u3000＃=^S\r\roCGＰwb"), cells);
}

TEST_F(TextMap, NamesTheLineAndColumnOfAnUnknownCharacterAndALegendCanAddIt) {
    EXPECT_THAT(cells_of("map.txt", "..\n.蛙\t"),
                AllOf(HasSubstr("line 2, column 2: '蛙'"), HasSubstr("line 2, column 3: a tab")));
    scratch.write("map.legend.toml", "hopper = ['蛙']\nspike = ['#']\nspiny = ['s']\n");
    EXPECT_EQ(cells_of("map.txt", "蛙#sS"), "hopper,spike,spiny,spring\n");
}

TEST_F(TextMap, ALegendsMistakesAreNamedByLine) {
    scratch.write("map.legend.toml",
                  "solid = ['x']\nsolidd = ['y']\nspike = ['x']\ncoin = [[1]]\n");
    EXPECT_THAT(cells_of("map.txt", "#"), AllOf(HasSubstr("legend.toml: line 2: 'solidd'"),
                                                HasSubstr("'x' is given two meanings"),
                                                HasSubstr("line 4: expected a list")));
}

TEST_F(TextMap, PlayingNeedsExactlyOnePlayerAndOnlyWarnsOfNoGoal) {
    const auto load = [&](const char* text) {
        return maps::load_level({scratch.write("map.txt", text), {}, {}}, catalog);
    };
    EXPECT_THAT(error_of([&] { load("G"); }), HasSubstr("has no player"));
    EXPECT_THAT(error_of([&] { load("PGP"); }), HasSubstr("line 1, column 3: a second player"));
    EXPECT_THAT(load("P").warnings.at(0).message, HasSubstr("has no goal"));
}

TEST_F(TextMap, AnUnknownCharacterOrWordIsOneErrorWithALegendThatMendsIt) {
    for (const auto& [name, text] :
         {std::pair{"map.txt", "--\"-\n-P--\n"}, {"map.csv", "-,-,\"\"\"\",-\n-,player,-,-\n"}}) {
        fs::remove(scratch / "map.legend.toml");
        const std::vector<base::Problem> errors = read(name, text).problems.list();
        ASSERT_EQ(errors.size(), 2U);
        EXPECT_THAT(errors[0].message, HasSubstr("it is in 6 cells"));
        scratch.write("map.legend.toml",
                      errors[1].message.substr(errors[1].message.find("  air = ")));
        EXPECT_EQ(cells_of(name, text), "0,0,0,0\n0,player,0,0\n");
    }
}

TEST_F(TextMap, ALastColumnWithNothingInItGetsAWarningAndStays) {
    const char* commas = "0,0,goal,\nplayer,0,0,\n1,1,1,\n";
    EXPECT_THAT(messages("map.csv", commas),
                HasSubstr("D1: the last column is empty from top to bottom"));
    EXPECT_EQ(read("map.csv", commas).stage.columns(), 4);
    EXPECT_THAT(messages("map.txt", "P.G  \n### \n"),
                HasSubstr("line 1, column 4: the last 2 columns are empty"));
    EXPECT_EQ(messages("map.csv", "player,0\n1,\n"), "");
    EXPECT_EQ(messages("map.txt", "P.\n# \n"), "");
}

TEST_F(TextMap, AZipIsNotCalledASpreadsheet) {
    EXPECT_THAT(cells_of("pack.zip", "PK\x03\x04 xl/workbook.xml"), HasSubstr("is a zip archive"));
    EXPECT_THAT(cells_of("map.csv", "PK\x03\x04 pack.toml"), HasSubstr("is a zip archive"));
    EXPECT_THAT(cells_of("map.csv", "PK\x03\x04 xl/workbook.xml"), HasSubstr("spreadsheet"));
}

} // namespace
} // namespace ledgehop::test
