#include "support/drawings.hpp"
#include "support/maps.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

class LegendRules : public MapTest {
protected:
    std::string cells(const std::string& legend, const std::string& map,
                      const std::string& extension = ".tmx") {
        scratch.write("map.legend.toml", legend);
        return cells_of("map" + extension, map);
    }

    /// As a text map has them.
    Rows sketch(const std::string& legend, const std::string& map) {
        scratch.write("map.legend.toml", legend);
        const maps::MapFile file = read("map.tmx", map);
        file.problems.throw_if_failed();
        Rows rows(static_cast<std::size_t>(file.stage.rows()));
        level::for_each_cell(file.stage, file.stage.bounds(), [&](level::Cell cell) {
            const level::Tiles here = file.stage.at(cell);
            rows[static_cast<std::size_t>(cell.row)] += here.empty() ? '.' : here.front().character;
        });
        return rows;
    }

    Rows outline(Size size, const std::string& shape) {
        return sketch("solid = [{ layer = 'L', shapes = true }]",
                      tiled_map(size, object_layer("L", "<object id='1'>" + shape + "</object>")));
    }

    /// Each shape is that of one tile, and they stand side by side.
    Rows tile_shapes(const std::vector<std::string>& shapes, std::uint32_t flags = 0) {
        std::string tiles;
        std::vector<std::uint32_t> gids;
        for (const std::string& shape : shapes) {
            tiles += fmt::format("<tile id='{}'><objectgroup>{}</objectgroup></tile>", gids.size(),
                                 shape);
            gids.push_back((static_cast<std::uint32_t>(gids.size()) + 1) | flags);
        }
        return sketch(
            "solid = [{ shapes = true }]",
            tiled_map(
                {static_cast<int>(gids.size()), 1},
                fmt::format("<tileset firstgid='1' tilewidth='16' tileheight='16'>{}</tileset>"
                            "<layer width='{}' height='1'><data encoding='csv'>{}</data></layer>",
                            tiles, gids.size(), fmt::join(gids, ","))));
    }

    static std::string polygon(const std::string& points) {
        return "<object><polygon points='" + points + "'/></object>";
    }

    const std::string two_tilesets =
        "<tileset firstgid='1' name='Earth' tilewidth='16' tileheight='16'><tile id='1'>" +
        properties({{"Deadly", "true"}}) + "</tile><tile id='2'>" +
        properties({{"deadly", "false"}, {"sort", "Gold"}}) +
        "</tile></tileset><tileset firstgid='5' name='Things'><tile id='1'><image "
        "source='a/waterTop.png'/></tile></tileset>";
};

TEST_F(LegendRules, NameATileByItsNumberItsPropertyOrItsImage) {
    EXPECT_EQ(sketch(R"(solid = [{ layer = "l" }]
                        spike = [{ property = "deadly" }]
                        coin = [{ property = "Sort", value = "gold" }]
                        ice = [{ tile = 4 }]
                        ladder = [{ tileset = "things", tile = 0 }]
                        water = [{ image = "WATERTOP" }])",
                     tiled_map({6, 1}, two_tilesets + tile_layer("L", {"123456"}))),
              Rows{"#^o_H~"});
}

TEST_F(LegendRules, TheMostParticularWinsAndAThingsOwnNameWinsOverItsLayer) {
    const std::string map =
        tiled_map({4, 1}, two_tilesets + tile_layer("L", {"12.."}) +
                              object_layer("L", "<object id='7' type='coin' x='40' y='8'/>"
                                                "<object id='8' type='coin' x='56' y='8'/>"));
    EXPECT_EQ(sketch(R"(solid = [{ layer = "L" }]
                        spike = [{ property = "deadly" }]
                        ice = [{ tile = 2 }]
                        goal = [{ object = 8 }])",
                     map),
              Rows{"#_oG"});
}

TEST_F(LegendRules, ChooseTheStartByItsObjectOrItsCellAndDropTheOthers) {
    const std::string map = tiled_map(
        {3, 2},
        tile_layer("solid", {"...", "111"}) +
            object_layer("player", "<object id='1' x='8' y='15'/><object id='2' x='24' y='15'/>"));
    EXPECT_EQ(sketch("player = [{ object = 2 }]", map), (Rows{".P.", "###"}));
    EXPECT_EQ(sketch("player = [{ cell = [2, 0] }]", map), (Rows{"..P", "###"}));
}

TEST_F(LegendRules, PutAnythingInACellOfAnyFormat) {
    const std::string legend = "goal = [{ cell = [2, 0] }]\nplayer = { cell = [1, 0] }\n"
                               "air = [{ cell = [0, 1] }]\nplatform = [{ cell = [1, 1] }]";
    const std::string expected = cells_of("clean.txt", ".PG\n.=#\n");
    EXPECT_EQ(cells(legend, "P..\n###\n", ".txt"), expected);
    EXPECT_EQ(cells(legend, "player,0,0\n1,1,1\n", ".csv"), expected);
    EXPECT_THAT(
        cells("goal = [{ cell = [3, 0] }]", "P..\n###\n", ".txt"),
        testing::ContainsRegex("has no cell 3, 0, which is named in .*map.legend.toml, line 1"));
}

TEST_F(LegendRules, AnInfiniteMapGrowsToHoldTheirCellsAndItsHeadroom) {
    const std::string map = tiled_map({1, 1},
                                      "<layer name='solid'><data encoding='csv'><chunk x='-5' "
                                      "y='-3' width='2' height='1'>1,1</chunk></data></layer>",
                                      16, "infinite='1'");
    EXPECT_EQ(sketch("player = [{ cell = [-5, -4] }]", map), (Rows{"P.", "##"}));
    EXPECT_EQ(sketch("map.headroom = 2", map), (Rows{"..", "..", "##"}));
}

TEST_F(LegendRules, PassPropertiesOnAsParametersUnlessToldNotTo) {
    const std::string map = tiled_map(
        {1, 2}, tile_layer("solid", {".", "1"}) +
                    object_layer("L", "<object name='Slime' x='8' y='15'>" +
                                          properties({{"speed", "9"}, {"hp", "3"}}) + "</object>"));
    EXPECT_EQ(cells("walker = [{ name = 'slime' }]", map), "walker speed=9\n1\n");
    EXPECT_EQ(messages("map.tmx", map), "");
    EXPECT_EQ(cells("walker = [{ name = 'slime', parameters = false }]", map), "walker\n1\n");
}

TEST_F(LegendRules, APolygonsSlopingTopBecomesRampsWhicheverWayItWasDrawn) {
    const Rows hill{R"(..../#\\..)", R"(..//####\.)", "##########"};
    EXPECT_EQ(
        outline({10, 3},
                "<polygon points='0,48 0,32 32,32 64,16 80,0 96,0 128,16 144,32 160,32 160,48'/>"),
        hill);
    EXPECT_EQ(
        outline({10, 3},
                "<polygon points='160,48 160,32 144,32 128,16 96,0 80,0 64,16 32,32 0,32 0,48'/>"),
        hill);
    EXPECT_EQ(outline({10, 3}, "<polyline points='0,48 0,32 32,32 64,16 80,0 96,0 128,16 144,32 "
                               "160,32 160,48 0,48'/>"),
              hill);
}

TEST_F(LegendRules, ASlopingCeilingOrACliffIsNoRamp) {
    EXPECT_EQ(outline({2, 2}, "<polygon points='0,0 34,0 0,34'/>"), (Rows{"##", "#."}));
    EXPECT_EQ(outline({1, 3}, "<polygon points='0,48 7,0 16,0 16,48'/>"), (Rows{"#", "#", "#"}));
}

TEST_F(LegendRules, AnOpenLineIsAPlatformARampOrAWall) {
    EXPECT_EQ(outline({6, 3}, "<polyline points='0,32 32,32 48,16 82,16 82,48'/>"),
              (Rows{"......", "../==#", "==...#"}));
    EXPECT_EQ(outline({4, 2}, "<polyline points='64,14 0,21'/>"), (Rows{"....", "===="}));
}

TEST_F(LegendRules, ATilesShapeMakesItASlopeAPlatformOrABlock) {
    EXPECT_EQ(tile_shapes({polygon("0,16 16,8 16,16"), polygon("0,8 16,0 16,16 0,16"),
                           polygon("4,0 16,0 16,16 0,16 0,4"), polygon("0,0 16,16 0,16"),
                           "<object width='16' height='5'/>", polygon("0,0 16,0 16,16")}),
              Rows{"//#\\=#"});
    EXPECT_EQ(tile_shapes({polygon("0,0 16,16 0,16")}, 0x8000'0000), Rows{"/"});
    EXPECT_EQ(tile_shapes({polygon("0,0 16,16 0,16")}, 0x4000'0000), Rows{"#"});
}

TEST_F(LegendRules, ASlopeThatIsNamedByARuleMayBeTurnedAnyWay) {
    std::vector<std::uint32_t> gids(8);
    for (std::uint32_t flags = 0; flags < 8; ++flags)
        gids[flags] = flags << 29U | 1U;
    const std::string map = tiled_map(
        {8, 1}, fmt::format("<layer width='8' height='1'><data encoding='csv'>{}</data></layer>",
                            fmt::join(gids, ",")));
    EXPECT_EQ(sketch("'slope facing=right' = [{ tile = 1 }]", map), Rows{R"(//##\\##)"});
    EXPECT_EQ(sketch("'slope facing=left' = [{ tile = 1 }]", map), Rows{R"(\##//##\)"});
}

TEST_F(LegendRules, AMapsOwnNamesWinOverItsPacksRules) {
    const maps::LevelFiles files{
        .map = scratch.write("map.tmx",
                             tiled_map({2, 1}, tile_layer("A", {"1."}) + tile_layer("B", {".1"}))),
        .legend = scratch.write("own.toml", "ice = ['A']"),
        .tunings = {},
        .pack_legend = scratch.write("shared.toml", "solid = [{ layer = 'A' }, { layer = 'B' }]")};
    maps::MapFile map = maps::read_map(files, catalog);
    EXPECT_EQ(maps::format_csv_map(map, catalog), "ice,1\n");
}

TEST_F(LegendRules, EachSlipIsNamedWithItsLine) {
    for (const auto& [legend, message] : std::vector<std::pair<std::string, std::string>>{
             {"\nsolid = [{ lyer = 'A' }]", "line 2: unknown key 'lyer' (did you mean 'layer'?)"},
             {"solid = [{}]", "line 1: this entry selects nothing"},
             {"solid = [{ value = 'x' }]", "value needs a property"},
             {"solid = [{ tile = 'x' }]", "tile must be"},
             {"solid = [{ layer = [] }]", "layer must be text"},
             {"goal = [{ cell = 'C7' }]", "as { cell = [across, down] }"},
             {"solid = [{ tile = 1 }]\nice = [{ tile = 1 }]",
              "line 2: the same things are given two meanings"},
             {"air = [{ layer = 'A' }]\nice = ['a']", "line 1: 'A' is given two meanings"},
             {"map.art = 'yes'", "art must be true or false"},
             {"map.themed = ['lava']", "'lava' is not the word of a tile"},
             {"map.layers.A = { parallax = 'far' }", "parallax must be a number"},
             {"map.layers = ['A']", "name each layer"}})
        EXPECT_THAT(cells(legend, "P\n#\n", ".txt"), testing::HasSubstr(message));
}

} // namespace
} // namespace ledgehop::test
