#include "maps/tiled.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Tiled, ReadsEveryLayerEncodingAndCompressionInBothSyntaxes) {
    const std::string expected = "0,2,0\n1,1,1\n";
    EXPECT_EQ(cells(tmx(layer("\n0,2,0,\r\n1,1,2147483649\n"))), expected);
    EXPECT_EQ(
        cells(tmx(
            R"(<layer width="3" height="2"><data><tile/><tile gid="2"/><tile gid="0"/><tile gid="1"/><tile gid="1"/><tile gid="1"/></data></layer>)")),
        expected);
    EXPECT_EQ(
        cells(json(R"({"type":"tilelayer","width":3,"height":2,"data":[0,2,0,1,1,2147483649]})")),
        expected);
    for (const auto& [compression, data] : std::vector<std::pair<std::string, std::string>>{
             {"", "AAAAAAIAAAAAAAAAAQAAAAEAAAABAACA"},
             {"zlib", "eJxjYGBgYGKAAEYEbgAAANgAhg=="},
             {"gzip", "H4sIAAAAAAACA2NgYGBgYoAARgRuAAAYFARrGAAAAA=="},
             {"zstd", "KLUv/SAYhQAAQAAAAAACAAGAAgC7LQZQBA=="}}) {
        EXPECT_EQ(cells(tmx("<layer width='3' height='2'><data encoding='base64' compression='" +
                            compression + "'>\n  " + data + "\n</data></layer>")),
                  expected);
        EXPECT_EQ(
            cells(json(
                R"({"type":"tilelayer","width":3,"height":2,"encoding":"base64","compression":")" +
                compression + R"(","data":")" + data + "\"}")),
            expected);
    }
}

TEST_F(Tiled, ClearsAllFourFlagBitsOnTilesAndObjects) {
    EXPECT_EQ(cells(tmx(layer("1073741825,536870913,268435457,4026531841,0,0"))), "1,1,1\n1,0,0\n");
    EXPECT_EQ(cells(objects(R"(<object gid="4026531843" x="0" y="16" width="16" height="16"/>)")),
              "coin,0,0\n0,0,1\n");
}

TEST_F(Tiled, AGidBelongsToTheLargestFirstGidNotAboveItAndOfTwoTheLater) {
    const std::string more =
        R"(<tileset firstgid="9"><tile id="0" type="coin"/></tileset><tileset firstgid="9"><tile id="0" type="goal"/></tileset>
                                <tileset firstgid="7"><tile id="1" type="spike"/></tileset>)";
    EXPECT_EQ(cells(tmx(more + layer("9,8,7,1,0,0"))), "goal,spike,0\n1,0,0\n");
}

TEST_F(Tiled, ATileMeansItsClassOrElseItsLayersNameAndHiddenLayersCount) {
    EXPECT_EQ(cells(tmx(layer("5,3,4,0,0,0", R"(name="Solid" visible="0")"))),
              "1,coin,walker speed=10\n0,0,0\n");
}

TEST_F(Tiled, AnObjectMeansTheFirstOfItsClassItsTilesClassItsNameAndItsLayersName) {
    EXPECT_EQ(
        cells(objects(
            R"(<object class="goal" gid="3" name="spring" x="0" y="16"/><object type="bush" gid="3" name="spring" x="16" y="16"/>
                               <object name="spring" x="40" y="16"/><object name="tree" x="8" y="32"/>)",
            R"(name="player")")),
        "goal,coin,spring\nplayer,0,1\n");
}

TEST_F(Tiled, PropertiesAreParametersOverTheTilesAndUnknownOnesGetAWarning) {
    const std::string map = objects(
        R"(<object id="7" gid="4" x="0" y="16"><properties><property name="Facing" value="right"/>
        <property name="colour" value="red"/></properties></object><object gid="4" x="16" y="16"><properties><property name="speed">55</property></properties></object>)");
    EXPECT_EQ(cells(map), "walker speed=10 facing=right,walker speed=55,0\n0,0,1\n");
    EXPECT_THAT(messages("map.tmx", map),
                HasSubstr("object 7 at tile 0, 0: walker has no parameter 'colour'"));
    EXPECT_THAT(
        cells(objects(
            R"(<object type="walker" y="1"><properties><property name="speed" value="-1"/></properties></object>)")),
        HasSubstr("speed must be a number from 0"));
}

TEST_F(Tiled, ReadsJsonFromBeforeVersionOnePointTwo) {
    EXPECT_EQ(
        cells(json(
            R"({"type":"tilelayer","width":3,"height":2,"data":[0,2,0,1,0,0]},
                            {"type":"objectgroup","objects":[{"type":"walker","x":0,"y":0,"width":16,"height":16,"properties":{"speed":7.5}}]})",
            R"("tiles":{"0":{"type":"solid"},"1":{"type":"bouncer"}},"tileproperties":{"1":{"speed":"3"}})")),
        "walker speed=7.5,bouncer speed=3,0\n1,0,0\n");
}

TEST_F(Tiled, ATerrainBoxFillsTheCellsWhoseCentresItCoversOrElseItsMiddles) {
    EXPECT_EQ(cells(objects(R"(<object type="solid" x="7" y="0" width="18" height="9"/>)")),
              "1,1,0\n0,0,1\n");
    EXPECT_EQ(cells(objects(R"(<object type="solid" x="9" y="0" width="30" height="16"/>)")),
              "0,1,0\n0,0,1\n");
    EXPECT_EQ(cells(objects(R"(<object type="platform" x="-99" y="16" width="999" height="3"/>)")),
              "0,0,0\n2,2,1\n");
}

TEST_F(Tiled, LargeOverlappingBoxesFillExactlyTheirCells) {
    const level::StageMap stage =
        read("map.tmx",
             R"(<map width="40" height="40" tilewidth="1" tileheight="1"><objectgroup name="solid">
        <object x="0" y="0" width="20" height="20"/><object x="10" y="10" width="20" height="20"/>
        <object type="spike" x="0" y="0" width="40" height="39"/></objectgroup></map>)")
            .stage;
    EXPECT_EQ(stage.count(level::tile::solid), 700U);
    EXPECT_EQ(stage.count(level::tiles::hazards), 40U * 39 - 700);
}

TEST_F(Tiled, OtherObjectsStandOnePixelAboveTheMiddleOfTheirBottomEdge) {
    EXPECT_EQ(
        cells(objects(
            R"(<object type="goal" x="10" y="0" width="14" height="16"/><object type="coin" x="3" y="17"><point/></object>)")),
        "0,goal,0\ncoin,0,1\n");
}

TEST_F(Tiled, TileObjectsAreAnchoredAsTheirTilesetSays) {
    const auto aligned = [&](const std::string& alignment) {
        return cells(tmx(
            "<tileset firstgid='9' objectalignment='" + alignment +
            "'><tile id='0' type='coin'/></tileset>" + layer("0,0,0,0,0,1") +
            "<objectgroup><object gid='9' x='16' y='16' width='16' height='16'/></objectgroup>"));
    };
    EXPECT_EQ(aligned("unspecified"), "0,coin,0\n0,0,1\n");
    EXPECT_EQ(aligned("topleft"), "0,0,0\n0,coin,1\n");
    EXPECT_EQ(aligned("bottomright"), "coin,0,0\n0,0,1\n");
}

TEST_F(Tiled, FilesOfBothSyntaxesReferToEachOtherAndATemplateHasItsOwnTileset) {
    scratch.write(
        "sets/foes.tsj",
        R"({"type":"tileset","tilewidth":16,"tileheight":16,"tiles":[{"id":0,"type":"bouncer"}]})");
    scratch.write("sets/ground.tsx", R"(<tileset><tile id="0" type="solid"/></tileset>)");
    scratch.write(
        "parts/foe.tx",
        R"(<template><tileset firstgid="1" source="../sets/foes.tsj"/><object gid="1" width="16" height="16">
        <properties><property name="speed" value="5"/><property name="gravity" value="6"/></properties></object></template>)");
    EXPECT_EQ(
        cells(json(
            R"({"type":"tilelayer","width":3,"height":2,"data":[0,0,0,1,1,1]},{"type":"objectgroup","objects":[
        {"template":"parts/foe.tx","x":16,"y":16,"properties":[{"name":"speed","type":"float","value":9}]}]})",
            R"("source":"sets\\ground.tsx")")),
        "0,bouncer gravity=6 speed=9,0\n1,1,1\n");
}

TEST_F(Tiled, AMissingTilesetOrTemplateIsAnErrorByName) {
    EXPECT_THAT(
        cells(tmx(
            R"(<tileset firstgid="9" source="lost.tsx"/><objectgroup><object template="gone.tx"/></objectgroup>)")),
        AllOf(testing::ContainsRegex("needs the tileset .*lost.tsx"),
              testing::ContainsRegex("needs the template .*gone.tx")));
}

TEST_F(Tiled, GroupOffsetsAddUpAndMoveTileLayersByWholeCells) {
    EXPECT_EQ(
        cells(tmx(
            R"(<group offsetx="5"><group offsetx="4" offsety="16">)" + layer("1,0,0,0,0,0") +
            R"(<objectgroup offsety="-16"><object type="coin" x="24" y="8"/></objectgroup></group></group>)")),
        "0,0,coin\n0,1,0\n");
}

TEST_F(Tiled, AnInfiniteMapIsCroppedToWhatMeansSomething) {
    const maps::MapFile map =
        read("map.tmx", tmx(R"(<layer width="3" height="2"><data encoding="csv">
        <chunk x="-20" y="-9" width="2" height="2">5,0,0,1</chunk><chunk x="-18" y="-9" width="2" height="2">3,0,0,0</chunk>
        <chunk x="50" y="50" width="1" height="1">5</chunk></data></layer><layer width="3" height="2"><data encoding="csv"/></layer>)",
                            R"(infinite="1")"));
    EXPECT_EQ(map.stage, (level::StageMap{2, {{}, level::tile::coin, level::tile::solid, {}}, {}}));
    EXPECT_EQ(map.name_of({0, 1}), "tile -19, -8");
}

TEST_F(Tiled, SolidBeatsPlatformBeatsSpikeAndCsvKeepsTheTerrainOrElseTheFirst) {
    maps::MapFile map = read("map.tmx", tmx(layer("5,5,0,0,0,0", "name='spike'") +
                                            layer("1,2,4,3,0,0") + layer("2,3,3,4,0,0")));
    EXPECT_EQ(map.stage.at({1, 0}), level::tiles::platforms | level::tile::coin);
    EXPECT_EQ(read("copy.tmj", maps::format_tiled_map(map.stage, catalog, "")).stage, map.stage);
    EXPECT_EQ(maps::format_csv_map(map, catalog), "1,2,walker speed=10\ncoin,0,0\n");
    EXPECT_EQ(map.problems.list().size(), 3U);
    EXPECT_THAT(messages_of(map.problems),
                HasSubstr("tile 1, 0: a CSV cell holds one thing, so 'coin' is left out"));
}

TEST_F(Tiled, WarnsOfWhatItIgnoresAndListsTheDecoration) {
    const std::string map =
        objects(R"(<object id="1" type="walkr" y="1"/><object id="2" type="coin" x="99" y="1"/>
        
        <object name="tree"/>)",
                R"(name="Things")");
    EXPECT_EQ(cells(map), "0,0,0\n0,0,1\n");
    EXPECT_THAT(messages("map.tmx", map),
                AllOf(HasSubstr("ignored 1 object of the class 'walkr'"),
                      HasSubstr("did you mean 'walker'"),
                      HasSubstr("object 2 at tile 6, 0: is outside the map"),

                      HasSubstr("decoration: objects 'tree' of layer 'Things' (1)")));
}

TEST_F(Tiled, NoTerrainIsAnErrorThatListsTheLayersAndALegendMendsIt) {
    const std::string map = tmx(layer("0,0,0,5,5,5", "name='Ground'") + "<imagelayer name='Sky'/>");
    EXPECT_THAT(cells(map), HasSubstr("Its layers are: 'Ground', 'Sky'"));
    scratch.write("map.legend.toml", "solid = ['ground']");
    EXPECT_EQ(cells(map), "0,0,0\n1,1,1\n");
}

TEST_F(Tiled, MalformedFilesAreNamedWithTheirCause) {
    EXPECT_THAT(cells("<map>\n<layer>"), HasSubstr("line 2: is not valid XML"));
    EXPECT_THAT(cells("{\n\"a\":}"), HasSubstr("line 2: is not valid JSON"));
    EXPECT_THAT(cells("{\"name\":\"my-package\"}"), HasSubstr("is not a Tiled map"));
    EXPECT_THAT(cells(tmx("", "orientation='isometric'")), HasSubstr("only orthogonal"));
    EXPECT_THAT(cells(tmx(layer("1,1", "name='L'"))),
                HasSubstr("layer 'L': has fewer tiles than the 3 x 2"));
    EXPECT_THAT(cells(tmx(layer("1,x"))), HasSubstr("has 'x' where"));
    EXPECT_THAT(cells(objects("<object id='3' x='NaN'/>")),
                HasSubstr("object '3': x must be a number"));
    EXPECT_THAT(cells(tmx("<layer width='3' height='2'><data encoding='base64'>!!</data></layer>")),
                HasSubstr("damaged"));
}

TEST_F(Tiled, AJsonListOfTilesIsJudgedLikeAnyOtherJson) {
    const auto with_data = [&](const std::string& list) {
        return cells(json(R"({"type":"tilelayer","width":3,"height":2,"data":[)" + list + "]}"));
    };
    EXPECT_EQ(with_data("\n 0,\t2 ,0,\n1, 1,1\n"), "0,2,0\n1,1,1\n");
    EXPECT_THAT(with_data("0,2,0,\n1,1,1,"), HasSubstr("line 2: is not valid JSON"));
    EXPECT_THAT(with_data("0,\n2,\n0,,1,1,1"), HasSubstr("line 3: is not valid JSON"));
    EXPECT_THAT(with_data("0,02,0,1,1,1"), HasSubstr("line 1: is not valid JSON"));
    for (const char* tile : {"-1", "4294967296", "1.5", "\"1\""})
        EXPECT_THAT(with_data("0,2," + std::string{tile} + ",1,1,1"),
                    HasSubstr("not a whole number from 0"));
}

TEST_F(Tiled, NeverFetchesADoctypeOrExpandsAnEntity) {
    EXPECT_EQ(cells("<!DOCTYPE map SYSTEM 'no-such-file.dtd'>" + tmx(layer("0,0,0,1,1,1"))),
              "0,0,0\n1,1,1\n");
    EXPECT_THAT(cells("<!DOCTYPE map [<!ENTITY a 'aaaa'>]>" + tmx("")),
                HasSubstr("declares an XML entity"));
}

TEST_F(Tiled, KeepsTheLimitsBeforeSpendingMemory) {
    const auto zipped = [](const std::string& size) {
        return "<layer " + size +
               "><data encoding='base64' "
               "compression='zlib'>eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB</data></layer>";
    };
    EXPECT_THAT(cells("<map width='2000000000' height='2000000000'>"), HasSubstr("65,536 columns"));
    EXPECT_THAT(cells(tmx(zipped("width='5000' height='4000'"))), HasSubstr("16 million"));
    EXPECT_THAT(cells(tmx(zipped("width='3' height='2'"))), HasSubstr("is not the 6 tiles"));
    EXPECT_THAT(
        cells(tmx("<objectgroup name='solid'><object/><object x='4000000000'/></objectgroup>",
                  "infinite='1'")),
        HasSubstr("65,536 columns"));
    EXPECT_THAT(cells("{\"a\":" + std::string(100'000, '[')), HasSubstr("64 levels"));
    EXPECT_THAT(cells(tmx(repeated("<group>", 100))), HasSubstr("64 levels"));
    EXPECT_THAT(cells(tmx(repeated("<a/>", 1'000'000))), HasSubstr("limit of 1 million objects"));
}

} // namespace
} // namespace ledgehop::test
