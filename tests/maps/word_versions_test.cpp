// The tiles and parameters that came after 1.0.0, and the old maps that have their words.
#include "maps/tiled.hpp"

#include <fstream>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class Version2Words : public Tiled {
protected:
    static inline const std::string opted_in =
        R"(<properties><property name="ledgehop" type="int" value="2"/></properties>)";

    static std::string opted(std::string map) { return map.insert(map.find('>') + 1, opted_in); }

    [[nodiscard]] std::string csv(const std::string& text) const {
        return cells_of("map.csv", text);
    }
};

TEST_F(Version2Words, HaveCharactersAndSurviveEveryFormat) {
    const std::string cells = "slope facing=right,slope facing=left,ladder,water,ice,brick\n";
    EXPECT_EQ(cells_of("map.txt", "/\\H~_B"), cells);
    const std::string more =
        cells + R"("lift path=""4,0 4.5,-3""","sign text=""Mind, \""The\"" Gap""",0,fish,0,0)"
                "\n";
    EXPECT_EQ(csv(more), more);
    EXPECT_EQ(
        cells_of("map.tmj", maps::format_tiled_map(read("map.csv", more).stage, catalog, "t.png")),
        more);
}

TEST_F(Version2Words, QuotedValuesAreReadAsPeopleTypeThem) {
    const std::string clean = csv(R"(1,"lift path=""4,0 4,-3""","sign text=""A, b""")");
    EXPECT_EQ(csv(R"(1,lift path="4,0 4,-3",sign text="A, b")"), clean);
    EXPECT_EQ(csv("1;Lift Path = “4, 0  4 ,-3”;SIGN text=„A, b“"), clean);
    EXPECT_THAT(csv("1,lift path=4"), HasSubstr("B1: '4' is not a point of a path"));
    EXPECT_THAT(csv("1;sign text=\"oops"), HasSubstr("B1: a quote is opened and never closed"));
    EXPECT_THAT(csv("1,sign text=" + repeated("x", 201)), HasSubstr("limit of 200 bytes"));
    EXPECT_THAT(csv("1;lift path=\"" + repeated("1,1 ", 256) + "\"\n1;1"),
                HasSubstr("limit of 255 points"));
}

TEST_F(Version2Words, ASlopeWithNoFacingRisesTowardItsSolidOrIsAnError) {
    EXPECT_EQ(csv("slope,slope,1,slope"),
              "slope facing=right,slope facing=right,1,slope facing=left\n");
    EXPECT_THAT(csv("0,slope,0"), HasSubstr("B1: it is unclear which way this slope rises"));
    EXPECT_THAT(csv("1,slope,slope,1"), HasSubstr("B1: it is unclear"));
}

TEST_F(Version2Words, APondHasNoHolesWhereThingsAreInIt) {
    const level::StageMap stage = read("map.txt", "o.H..o\n~oHw~o\n~^H#..").stage;
    EXPECT_THAT(stage.find(level::tile::water),
                testing::ElementsAreArray<level::Cell>(
                    {{0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {0, 2}, {1, 2}, {2, 2}}));
}

TEST_F(Version2Words, AboveASpreadsheetTheyAreStillTitles) {
    EXPECT_EQ(csv("Water\n1,1"), "1,1\n");
    EXPECT_EQ(csv("Gates\n1,1"), "1,1\n");
    EXPECT_THAT(messages("map.csv", "gem,\n1,1"), HasSubstr("put a 0 in another cell of its row"));
}

TEST_F(Version2Words, InAnOldTiledMapTheyMeanNothingAndCheckSaysHowToTurnThemOn) {
    const std::string map = tmx(
        R"(<tileset firstgid="9" tilewidth="16" tileheight="16"><tile id="0" type="brick"/></tileset>)" +
        layer("5,0,0,0,0,0", "name='Water'") + layer("0,0,0,9,0,0", "name='solid'") +
        "<objectgroup><object name='Door' x='40' y='8'/></objectgroup>");
    EXPECT_EQ(cells(map), "0,0,0\n1,0,0\n");
    EXPECT_THAT(messages("map.tmx", map), HasSubstr(R"(in its legend: water = ["Water"])"));
    EXPECT_EQ(cells(opted(map)), "water,0,door\nbrick,0,0\n");
    scratch.write("map.legend.toml", "water = ['Water']");
    EXPECT_EQ(cells(map), "water,0,0\n1,0,0\n");
}

TEST_F(Version2Words, ATilesetTurnsThemOnForItsOwnTilesAlone) {
    EXPECT_EQ(cells(tmx(R"(<tileset firstgid="9" tilewidth="16" tileheight="16">)" + opted_in +
                        R"(<tile id="0" type="slope facing=right"/></tileset>)" +
                        layer("5,0,0,9,2147483657,0", "name='Water'"))),
              "0,0,0\nslope facing=right,slope facing=left,0\n");
}

TEST_F(Version2Words, APathComesFromALineOrFromAReferenceToOne) {
    const std::string expected = "\"lift path=\"\"2,0 2,0.5\"\"\",0,0\n0,0,1\n";
    const std::string line = "<polyline points='0,0 32,0 32,8'/></object>";
    EXPECT_EQ(cells(opted(objects("<object type='lift' x='8' y='0'>" + line))), expected);
    const std::string refers = "<object type='lift' x='8' y='8'><properties><property name='path' "
                               "type='object' value='7'/></properties></object>";
    EXPECT_EQ(cells(opted(objects(refers + "<object id='7' x='8' y='8'>" + line))), expected);
    EXPECT_THAT(cells(opted(objects(refers))),
                HasSubstr("object 7, which is not a line or a polygon"));
}

TEST_F(Version2Words, ATriangleOfTheClassSlopeBecomesRamps) {
    const auto triangle = [&](const std::string& points) {
        return cells(opted(objects("<object type='slope' x='0' y='32'><polygon points='" + points +
                                   "'/></object>")));
    };
    EXPECT_EQ(triangle("0,0 32,0 32,-32"), "0,slope facing=right,0\nslope facing=right,1,1\n");
    EXPECT_EQ(triangle("0,0 32,0 0,-16"), "0,0,0\nslope facing=left,slope facing=left,1\n");
    EXPECT_THAT(triangle("0,0 16,0 16,-32"), HasSubstr("no steeper than 45 degrees"));
}

TEST_F(Version2Words, CountInAMapWhosePropertyIsAtLeastTheirVersion) {
    const auto with_property = [&](const std::string& version) {
        return cells(tmx("<properties><property name='ledgehop' value='" + version +
                         "'/></properties>" + layer("5,0,0,0,0,0", "name='Water'") +
                         layer("0,0,0,1,0,3")));
    };
    for (const char* version : {"1", "1.9", "-3", "yes"})
        EXPECT_EQ(with_property(version), "0,0,0\n1,0,coin\n") << version;
    for (const char* version : {"2", "3", "1e30"})
        EXPECT_EQ(with_property(version), "water,0,0\n1,0,coin\n") << version;
}

TEST_F(Version2Words, KeepTheirVersionAsDoThoseOfVersion1) {
    for (const int version : {3, 2, 1}) {
        std::ifstream lines{source_file(fmt::format("tests/frozen/v{}/parameters.txt", version))};
        int count = 0;
        for (std::string line; std::getline(lines, line); ++count)
            EXPECT_LE(maps::version_of_word(line, catalog), version) << line;
        EXPECT_GT(count, 0);
    }
    for (const char* word : {"water", "slope facing=left", "acorn", "lift", "yeti"})
        EXPECT_EQ(maps::version_of_word(word, catalog), 2) << word;
    for (const std::string& word : maps::known_words(catalog))
        EXPECT_LE(maps::version_of_word(word, catalog), maps::newest_word_version) << word;
}

} // namespace
} // namespace ledgehop::test
