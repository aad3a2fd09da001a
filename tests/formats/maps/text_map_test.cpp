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
        return formats::load_level({scratch.write("map.txt", text), {}, {}}, catalog);
    };
    EXPECT_THAT(error_of([&] { load("G"); }), HasSubstr("has no player"));
    EXPECT_THAT(error_of([&] { load("PGP"); }), HasSubstr("line 1, column 3: a second player"));
    EXPECT_THAT(load("P").warnings.at(0).message, HasSubstr("has no goal"));
}

} // namespace
} // namespace ledgehop::test
