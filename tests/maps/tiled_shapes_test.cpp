#include "maps/tiled.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

/// As a text map, with its rows joined by spaces.
std::string sketch_of(const level::StageMap& stage) {
    std::string text;
    for (level::Cell cell; cell.row < stage.rows(); ++cell.row) {
        text += cell.row == 0 ? "" : " ";
        for (cell.column = 0; cell.column < stage.columns(); ++cell.column) {
            if (std::ranges::count(stage.enemies(), cell, &level::Placement::cell) > 0)
                text += 'e';
            else
                text += stage.at(cell).empty() ? '.' : stage.at(cell).front().character;
        }
    }
    return text;
}

class TiledShapes : public Tiled {
protected:
    /// 5 x 5 cells of 10 px. Tile 1 is `tile`, of a tileset with those attributes.
    [[nodiscard]] std::string shown(const std::string& layers, const std::string& tile = "",
                                    const std::string& tileset = "") const {
        return sketch_of(
            read("map.tmx",
                 "<map width='5' height='5' tilewidth='10' tileheight='10'><tileset firstgid='1' " +
                     tileset + ">" + tile + "</tileset>" + layers + "</map>")
                .stage);
    }

    [[nodiscard]] std::string solid(const std::string& object) const {
        return shown("<objectgroup name='solid'>" + object + "</objectgroup>");
    }

    /// With that gid in its middle cell.
    static std::string middle(const std::string& gid, const std::string& more = "") {
        return "<layer width='5' height='5' " + more + "><data encoding='csv'>" +
               repeated("0,", 12) + gid + repeated(",0", 12) + "</data></layer>";
    }

    /// Over a floor in the fourth row.
    [[nodiscard]] std::string on_floor(const std::string& object,
                                       const std::string& floor = "solid") const {
        return shown("<objectgroup>" + object + "<object type='" + floor +
                     "' y='30' width='50' height='10'/></objectgroup>");
    }
};

TEST_F(TiledShapes, EachSampleReadsAsTiledShowsIt) {
    const fs::path folder = source_file("tests/maps/as_shown");
    std::ifstream lines{folder / "expected.toml"};
    lines.ignore(200, '\n');
    int count = 0;
    for (std::string name, equals, expected;
         lines >> std::quoted(name) >> equals >> std::quoted(expected); ++count) {
        const maps::MapFile map = maps::read_map({folder / name, {}, {}}, catalog);
        EXPECT_EQ(sketch_of(map.stage), expected) << name;
        EXPECT_EQ(messages_of(map.problems), "") << name;
    }
    EXPECT_EQ(count, 8);
}

TEST_F(TiledShapes, APolygonAnEllipseAndATurnedBoxFillTheCellsWhoseCentresTheyCover) {
    EXPECT_EQ(
        solid("<object><polygon points='0,0 50,0 50,30 40,30 40,10 10,10 10,30 0,30'/></object>"),
        "##### #...# #...# ..... .....");
    EXPECT_EQ(solid("<object y='50'><polygon points='0,0 42,0 0,-42'/></object>"),
              "..... #.... ##... ###.. ####.");
    EXPECT_EQ(solid("<object width='50' height='50'><ellipse/></object>"),
              ".###. ##### ##### ##### .###.");
    EXPECT_EQ(solid("<object x='30' width='50' height='10' rotation='90'><ellipse/></object>"),
              "..#.. ..#.. ..#.. ..#.. ..#..");
    EXPECT_EQ(solid("<object x='25' width='35' height='35' rotation='45'/>"),
              "..#.. .###. ##### .###. ..#..");
}

TEST_F(TiledShapes, AShapeTooThinForAnyCentreIsNotLost) {
    EXPECT_EQ(solid("<object x='11' y='11'><polygon points='0,0 2,0 0,2'/></object>"),
              "..... .#... ..... ..... .....");
    EXPECT_EQ(solid("<object y='20' width='50' height='2'><ellipse/></object>"),
              "..... ..... ##### ..... .....");
    EXPECT_EQ(solid("<object y='-3'><polygon points='0,0 50,50 50,51'/></object>"),
              "#.... .#... ..#.. ...#. ....#");
}

TEST_F(TiledShapes, ALineLiesAlongTheTopOfItsCellsEvenIfDrawnALittleOff) {
    for (const std::string y : {"18", "20", "23"})
        EXPECT_EQ(solid("<object x='10' y='" + y + "'><polyline points='0,0 30,0'/></object>"),
                  "..... ..... .###. ..... .....");
    EXPECT_EQ(solid("<object><polyline points='0,0 40,0 40,50'/></object>"),
              "##### ....# ....# ....# ....#");
}

TEST_F(TiledShapes, JsonAndTemplatesHaveShapesToo) {
    scratch.write(
        "bar.tx",
        "<template><object type='platform'><polyline points='0,0 32,0'/></object></template>");
    EXPECT_EQ(cells(json(R"({"type":"objectgroup","name":"solid","objects":[
        {"polygon":[{"x":0,"y":0},{"x":33,"y":0},{"x":0,"y":17}]},{"template":"bar.tx","x":16,"y":16},
        {"text":{"text":"Hello"},"width":48,"height":32}]})")),
              "1,0,0\n0,2,2\n");
    EXPECT_THAT(cells(objects("<object id='4'><polygon points='0,0 1;1'/></object>")),
                HasSubstr("object '4': a point must be two numbers"));
}

TEST_F(TiledShapes, ALargeTileCoversItsPictureOrElseItsShapesMirroredWithIt) {
    const std::string size = "tilewidth='30' tileheight='20'";
    EXPECT_EQ(shown(middle("1"), "<tile id='0' type='solid'/>", size),
              "..... ..### ..### ..... .....");
    EXPECT_EQ(shown(middle("1"), "<tile id='0' type='solid'/>", size + " tilerendersize='grid'"),
              "..... ..... ..#.. ..... .....");
    const std::string corner =
        "<tile id='0'><objectgroup><object type='platform' width='20' height='10'/>"
        "<object width='30' height='20'/></objectgroup></tile>";
    EXPECT_EQ(shown(middle("1"), corner, size), "..... ..==. ..... ..... .....");
    EXPECT_EQ(shown(middle("2147483649"), corner, size), "..... ...== ..... ..... .....");
    EXPECT_EQ(shown(middle("1073741825"), corner, size), "..... ..... ..==. ..... .....");
    EXPECT_EQ(shown(middle("536870913"), corner, size), "..=.. ..=.. ..... ..... .....");
    EXPECT_EQ(shown("<objectgroup><object gid='1' y='40' width='60' height='40'/></objectgroup>",
                    corner, size),
              "====. ====. ..... ..... .....");
}

TEST_F(TiledShapes, ATilesetsOffsetAndATilesPartOfItsImageCount) {
    const std::string size = "tilewidth='10' tileheight='10'";
    EXPECT_EQ(shown(middle("1"), "<tileoffset x='-10' y='20'/><tile id='0' type='solid'/>", size),
              "..... ..... ..... ..... .#...");
    EXPECT_EQ(shown(middle("1"), "<tile id='0' type='solid' x='40' width='20' height='10'><image "
                                 "width='90' height='90'/></tile>"),
              "..... ..... ..##. ..... .....");
    EXPECT_EQ(shown(middle("1") + middle("2", "name='solid' offsety='10'"),
                    "<tileoffset y='2'/><tile id='0' type='player'/>", size),
              "..... ..... ..P.. ..#.. .....");
}

TEST_F(TiledShapes, ALayersClassCountsAndSoDoesItsGroups) {
    const std::string expected = "..... ..... ..=.. ..... .....";
    EXPECT_EQ(shown(middle("1", "name='Ground' class='platform'")), expected);
    EXPECT_EQ(shown(middle("1", "name='platform' class='Mine'")), expected);
    EXPECT_EQ(shown("<group class='platform'><group>" + middle("1") + "</group></group>"),
              expected);
    EXPECT_EQ(
        cells(json(
            R"({"type":"tilelayer","class":"spike","width":3,"height":2,"data":[9,0,0,0,0,0]})")),
        "spike,0,0\n0,0,0\n");
}

TEST_F(TiledShapes, WhatIsDrawnALittleIntoTheFloorStandsOnIt) {
    EXPECT_EQ(on_floor("<object type='walker' y='23' width='10' height='10'/>"
                       "<object type='player' x='15' y='32'><point/></object>"
                       "<object type='goal' x='20' y='14' width='10' height='20'/>"),
              "..... ..... ePG.. ##### .....");
    EXPECT_EQ(on_floor("<object type='walker' y='23' width='10' height='10'/>", "platform"),
              "..... ..... e.... ===== .....");
    EXPECT_EQ(on_floor("<object type='walker' y='30' width='10' height='10'/>"
                       "<object type='walker' x='10' y='13' width='10' height='10'/>"),
              "..... ..... .e... e#### .....")
        << "one is meant to be in the wall, and the other is not near a floor";
    EXPECT_EQ(cells(tmx("<objectgroup><object type='solid' width='32' height='16'/>"
                        "<object type='player' y='-14' width='16' height='16'/></objectgroup>",
                        "infinite='1'")),
              "player,0\n1,1\n");
}

TEST_F(TiledShapes, ShapesPastTheLimitAreRefused) {
    EXPECT_THAT(
        cells(objects("<object type='solid'><polygon points='0,0 1,4000000000 2,0'/></object>")),
        HasSubstr("limit of 16 million"));
    EXPECT_THAT(
        cells(objects("<object type='solid' width='9' height='4000000000'><ellipse/></object>")),
        HasSubstr("limit of 16 million"));
}

TEST_F(Tiled, ACapsuleFillsTheCellsWhoseCentresItCovers) {
    const auto solid_cells = [&](const std::string& object, int cell_height = 32) {
        return read("map.tmx", fmt::format("<map width='12' height='12' tilewidth='32' "
                                           "tileheight='{}'><objectgroup><object type='solid' {}>"
                                           "<capsule/></object></objectgroup></map>",
                                           cell_height, object))
            .stage.count(level::tile::solid);
    };
    EXPECT_EQ(solid_cells("width='256' height='160'"), 36);
    EXPECT_EQ(solid_cells("width='160' height='256'"), 36);
    EXPECT_EQ(solid_cells("x='160' width='256' height='160' rotation='90'"), 36);
    EXPECT_EQ(solid_cells("width='160' height='160'"), 21) << "a circle";
    EXPECT_EQ(solid_cells("width='256' height='160'", 16), 72) << "round in px, and not in cells";
    EXPECT_EQ(cells(json(R"({"type":"objectgroup","objects":[{"type":"solid","x":-32,"y":-96,
                             "width":80,"height":128,"capsule":true}]})")),
              "1,1,1\n1,1,0\n");
}

TEST_F(Tiled, ATileThatKeepsItsAspectFillsOnlyTheCellsOfItsPicture) {
    EXPECT_EQ(
        cells(tmx("<tileset firstgid='5' tilewidth='16' tileheight='16' "
                  "fillmode='preserve-aspect-fit'><tile id='0' type='solid'/></tileset>"
                  "<objectgroup><object gid='5' y='32' width='48' height='16'/></objectgroup>")),
        "0,0,0\n0,1,0\n");
}

} // namespace
} // namespace ledgehop::test
