#include "base/numbers.hpp"
#include "importer/guessing/hints.hpp"
#include "importer/importing.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

TEST(Hints, NamesMeanWhatPeopleUseThemFor) {
    for (const auto& [name, word] :
         std::vector<std::pair<std::string, std::string>>{{"Platforms", "solid"},
                                                          {"collision", "solid"},
                                                          {"Coins", "coin"},
                                                          {"Ladders", "ladder"},
                                                          {"mainPlayer", "player"},
                                                          {"SlimeEntity", "walker"},
                                                          {"waterTop", "water"},
                                                          {"Player Death Zones", "spike"},
                                                          {"EnemySpawn", "walker"},
                                                          {"Enemies", "walker"},
                                                          {"Wall_shadows", "air"},
                                                          {"Background", "air"},
                                                          {"OneWayPlatforms", "platform"},
                                                          {"MOVING_PLATFORM_2", "lift"},
                                                          {"playerstart", "player"},
                                                          {"Camera bounds", "air"},
                                                          {"Don't Touch", "spike"},
                                                          {"BGTrees", "air"},
                                                          {"NoCollide", "air"},
                                                          {"No_fire_zone", "air"},
                                                          {"SpikeTrigger", "air"},
                                                          {"wall_no_collision", "air"},
                                                          {"wall_no_climb", "solid"},
                                                          {"enemy_no_patrol", "walker"},
                                                          {"FireSlime", "walker"},
                                                          {"SpikeBlock", "spike"},
                                                          {"ExitTrigger", "goal"},
                                                          {"finish_collision", "goal"},
                                                          {"BoxSpawn", "air"},
                                                          {"Stone Juke", ""},
                                                          {"ice_top", "ice"},
                                                          {"Cloud Platforms", "solid"},
                                                          {"CoinBlock", "solid"},
                                                          {"killing_floor", "spike"},
                                                          {"Unbreakable", "solid"},
                                                          {"Enemy-Stopper", "air"},
                                                          {"地面レイヤー", "solid"},
                                                          {"Tile Layer 1", ""},
                                                          {"Legend", ""},
                                                          {"Office", ""}}) {
        const std::optional<importer::Hint> hint = importer::hint_in(name);
        EXPECT_EQ(hint ? hint->word : "", word) << name;
    }
}

TEST_F(Importing, PlatformsAreTheGroundUnlessThereIsOther) {
    const std::string platforms = tile_layer("Platforms", {"......", "..11..", "......"});
    EXPECT_EQ(draw({6, 3}, ground + platforms), (Rows{"......", "P.==.G", "######"}));
    EXPECT_EQ(draw({6, 3}, tile_layer("Platforms", {"......", "..11..", "111111"})),
              (Rows{"......", "P.##.G", "######"}));
}

TEST_F(Importing, WhereTilesSayThatTheyCollideTheOthersDoNot) {
    const std::string flagged = "<tileset firstgid='1' name='s'><tile id='0'>" +
                                properties({{"collides", "true"}}) + "</tile><tile id='2'>" +
                                properties({{"collides", "true"}, {"isSpike", "true"}}) +
                                "</tile></tileset>";
    EXPECT_EQ(draw({7, 2}, flagged + tile_layer("Ground", {".2.3.2.", "1111111"})),
              (Rows{"P..^..G", "#######"}));
    const std::string shaped =
        "<tileset firstgid='1' name='s' tilewidth='16' tileheight='16'><tile "
        "id='0'><objectgroup><object width='16' height='16'/></objectgroup></tile></tileset>";
    EXPECT_EQ(draw({6, 2}, shaped + tile_layer("Tile Layer 1", {"..22..", "111111"})),
              (Rows{"P....G", "######"}));
}

TEST_F(Importing, ALayerOfCollisionsWinsOverThePicturesOfTheGroundAndIsHidden) {
    source.write("s.png", plain_png({32, 16}, {9, 9, 9}));
    EXPECT_EQ(draw({6, 2}, sheet + tile_layer("Terrain", {"..1...", "111111"}) +
                               tile_layer("Collision", {"......", "222222"}) +
                               tile_layer("Foreground", {"...1..", "......"})),
              (Rows{"P....G", "######"}));
    EXPECT_THAT(legend(), HasSubstr("map.layers.\"Collision\" = { hidden = true }"));
    EXPECT_THAT(legend(), HasSubstr("map.layers.\"Foreground\" = { front = true }"));
}

TEST_F(Importing, WithNoNamesTheLayerThatLooksLikeGroundIsTaken) {
    const Rows expected{"......", "P....G", "######"};
    const std::string sky = tile_layer("Tile Layer 1", Rows(3, "222222"));
    EXPECT_EQ(draw({6, 3}, sky + tile_layer("Tile Layer 2", {"......", "......", "111111"}) +
                               tile_layer("Tile Layer 3", {"..3...", "......", "......"})),
              expected);
    EXPECT_EQ(draw({6, 3}, tile_layer("Tile Layer 1", {"222222", "222222", "111111"})), expected);
    EXPECT_EQ(draw({6, 3}, sky + object_layer("Object Layer 1",
                                              "<object id='1' y='32' width='96' height='16'/>")),
              expected);
}

TEST_F(Importing, ACrateOrAFewPlatformsDoNotHideGroundThatHasNoName) {
    const std::string unnamed = tile_layer("Tile Layer 1", {"......", "......", "111111"});
    EXPECT_EQ(draw({6, 3}, unnamed + object_layer("O", info(1, "box", {2, 1})))[1], "P.#..G");
    EXPECT_EQ(draw({6, 3}, unnamed + tile_layer("Platforms", {"......", ".111..", "......"}))[1],
              "P===.G");
}

TEST_F(Importing, WhatTheMarkersStandOnIsGroundWhateverItIsCalled) {
    EXPECT_EQ(
        draw({6, 3}, tile_layer("Background", {"......", "......", "111111"}) +
                         tile_layer("Platforms", {"..11..", "......", "......"}) +
                         object_layer("O", info(1, "player", {0, 1}) + info(2, "exit", {5, 1}))),
        (Rows{"..==..", "P....G", "######"}));
}

TEST_F(Importing, WhatIsSaidNotToStopTheHeroDoesNot) {
    const std::string flagged = "<tileset firstgid='1' name='s'><tile id='0'>" +
                                properties({{"blocked", ""}}) + "</tile></tileset>";
    const Rows post{"......", "..1...", "......"};
    EXPECT_EQ(draw({6, 3}, flagged + ground + tile_layer("enemies_colliders", post))[1], "P....G");
    std::string wall = tile_layer("Walls", post);
    EXPECT_EQ(draw({6, 3}, ground + wall.insert(wall.find("<data"),
                                                properties({{"collidable", "false"}})))[1],
              "P....G");
}

TEST_F(Importing, OtherSpawnsAreEnemiesAndALoneCheckpointIsTheGoal) {
    EXPECT_EQ(
        draw({6, 3}, ground + object_layer("Spawnpoints", info(1, "Player", {0, 1}) +
                                                              info(2, "Rino", {3, 1}) +
                                                              info(3, "Checkpoint", {4, 1})))[1],
        "P..wG.");
}

TEST_F(Importing, AMissingTilesetIsAWarningAndAnotherGamesFileIsNotTakenForIt) {
    source.write("other-game/lost.tsx", "<tileset/>");
    EXPECT_EQ(bring("this-game/map.tmx",
                    tiled_map({6, 3}, "<tileset firstgid='1' source=\"lost.tsx\"/>" + ground))[1],
              "P....G");
    EXPECT_THAT(made.warnings,
                testing::ElementsAre(HasSubstr("needs 'lost.tsx', which was not found near it")));
}

TEST_F(Importing, ATilesOutlineTellsASlopeAPlatformAndATuftFromABlock) {
    source.write(
        "s.png", png_of({64, 16}, [](int x, int y) {
            const std::array filled{true, x % 16 + y >= 15, y<5, y> 9 && x % 16 > 5 && x % 16 < 10};
            return filled.at(static_cast<std::size_t>(x / 16)) ? paint::Color{}
                                                               : paint::color::clear;
        }));
    EXPECT_EQ(draw({8, 3}, sheet + tile_layer("Terrain", {"....3...", ".421....", "11111111"})),
              (Rows{"....=...", "P./#...G", "########"}));
}

TEST_F(Importing, ASlopeWithNoDirectionDoesNotKeepTheMapFromOpening) {
    EXPECT_EQ(draw({6, 3}, ground + tile_layer("Slopes", {"......", "..1...", "......"})),
              (Rows{"......", "P.#..G", "######"}));
    EXPECT_THAT(report(), HasSubstr("unclear which way it rises"));
}

TEST_F(Importing, AnotherGamesPropertiesAreNotOurParametersButAKindOfOursKeepsIts) {
    draw({6, 3}, ground + object_layer("Things", info(1, "Goblin", {3, 1},
                                                      properties({{"speed", "-2"}, {"hp", "3"}})) +
                                                     info(2, "Walker", {4, 1},
                                                          properties({{"speed", "20"}}))));
    EXPECT_EQ(enemies(), "walker\nwalker speed=20\n");
}

TEST_F(Importing, AMovingPlatformFollowsWhateverSaysWhereItGoes) {
    const auto lift = [&](const std::string& objects) {
        draw({6, 3},
             ground + object_layer("Moving Platforms", objects) +
                 object_layer("Paths", "<object id='9'><polyline points='0,0 16,-16'/></object>"));
        return enemies();
    };
    EXPECT_EQ(lift("<object id='1' x='8' y='8'><polyline points='0,0 48,0'/></object>"),
              "lift path=\"3,0\" width=3\n");
    EXPECT_EQ(lift(info(1, "", {1, 0}, properties({{"path", "9"}}))),
              "lift path=\"1,-1\" width=1\n");
    EXPECT_EQ(lift(info(1, "", {1, 0}, properties({{"endX", "64"}}))),
              "lift path=\"3,0\" width=1\n");
    EXPECT_EQ(lift(info(1, "", {1, 0}, properties({{"distance", "32"}, {"direction", "up"}}))),
              "lift path=\"0,-2\" width=1\n");
    EXPECT_EQ(
        lift(info(1, "", {1, 0}, properties({{"boundary_left", "0"}, {"boundary_right", "80"}}))),
        "lift path=\"-1,0 3,0 0,0\" width=1\n");
    EXPECT_EQ(lift("<object id='1' x='20' width='4' height='32'>" +
                   properties({{"platform", "true"}}) + "</object>"),
              "lift path=\"0,-1\" width=3\n");
}

TEST_F(Importing, OfSeveralMarkersOneIsTheStartAndTheFurthestDoorIsTheGoal) {
    EXPECT_EQ(
        draw({6, 3}, ground + object_layer("Spawns",
                                           info(1, "spawn", {3, 1}) + info(2, "Player1", {1, 1}) +
                                               info(3, "Player2", {2, 1}) +
                                               info(4, "Door", {0, 1}) + info(5, "Door", {4, 1}))),
        (Rows{"......", ".P..G.", "######"}));
}

TEST_F(Importing, AStartInAWallOrOverADropIsMovedToTheNearestGround) {
    const std::string ledge = tile_layer("Ground", {"........", "........", "..111111"});
    for (const Point marker : {Point{0, 0}, Point{2, 2}})
        EXPECT_EQ(draw({8, 3}, ledge + object_layer("O", info(1, "player", marker)))[1],
                  "..P....G");
}

TEST_F(Importing, TheStartAndGoalThatItPlacesAreFarApartInTheLargestRoom) {
    EXPECT_EQ(
        bring("map.txt",
              "##################\n#..#.........#...#\n#..#.........#...#\n##################\n"),
        (Rows{"##################", "#..#.........#...#", "#..#P.......G#...#",
              "##################"}));
}

TEST_F(Importing, AGoalOutOfReachGetsTheFewestMovesAndOneThatIsWalledOffStaysWhereItIs) {
    bring("map.txt", ".....G\n" + repeated("....##\n", 5) + "P...##\n######\n");
    EXPECT_THAT(report(), HasSubstr("map.air_jumps = 1"));
    EXPECT_THAT(legend(), testing::Not(HasSubstr("wall_jump")));
    EXPECT_TRUE(is_won_by_the_solver());
    EXPECT_EQ(bring("map.txt", "########\nP....#.G\n########\n")[1], "P....#.G");
    EXPECT_THAT(report(), HasSubstr("no way was found to the goal at line 2, column 8"));
}

TEST_F(Importing, ATextMapsCharactersAreTakenAsOtherMapsUseThem) {
    EXPECT_EQ(bring("map.txt", "------o---\n--SS?-----\n-@----E-E-\nXXXXXXXXXX\n"),
              (Rows{"......o...", "..BB#.....", ".P....w.wG", "##########"}));
    EXPECT_EQ(bring("map.txt", "  C  C \nS     E\nWWWLLWW\n"),
              (Rows{"..o..o.", "P.....G", "###^^##"}));
}

TEST_F(Importing, ACharacterMayDependOnTheOthersOrOnTheFilesName) {
    EXPECT_EQ(bring("map.txt", "..G.~~..\n1..A...X\n########\n"),
              (Rows{"..o.==..", "P..w...G", "########"}));
    EXPECT_EQ(bring("map.txt", "  $  >  @\n=========\n")[0], "P.o..w..G");
    EXPECT_EQ(bring("level_terrain.csv", "-1,-1,7,-1,-1\n-1,-1,-1,-1,-1\n0,1,1,1,2\n")[0], "..#..");
}

TEST_F(Importing, ACsvsNumbersAreTakenByWhereTheyLie) {
    EXPECT_EQ(bring("map.csv", "-1,-1,7,-1,-1,-1,-1\n-1,-1,-1,-1,9,-1,-1\n0,1,1,1,1,1,2\n"),
              (Rows{"..o....", "P.....G", "#######"}));
    EXPECT_EQ(bring("map.csv", "5;5;5;5;5;5\nhero;5;Slime;walker speed=3;5;5\n3,0;3;3;3;3;3\n")[1],
              "P.ww.G");
}

TEST_F(Importing, AMapOfOursIsLeftAsItIsAndItsLegendIsKept) {
    EXPECT_EQ(bring("map.txt", "P.S.C.B.G\n#########\n"), (Rows{"P.S.C.B.G", "#########"}));
    EXPECT_THAT(report(), testing::StartsWith("Stages:"));
    source.write("map.legend.toml",
                 "ice = ['Ground']\nmap.theme = 'cave'\ngoal = [{ cell = [3, 1] }]");
    EXPECT_EQ(draw({6, 3}, ground), (Rows{"......", "P..G..", "______"}));
    EXPECT_EQ(loaded.look.theme, "cave");
}

TEST_F(Importing, TerrainThatTheArtDoesNotShowIsDrawnWithOurTiles) {
    source.write("s.png", plain_png({16, 16}, {9, 9, 9}));
    draw({6, 3}, sheet + ground + object_layer("Ladders", info(1, "", {2, 0})));
    EXPECT_EQ(loaded.look.artwork->themed, level::tile::ladder);
}

TEST_F(Importing, EachLevelOfAProjectIsAStageAndOneWithNoGroundIsLeftOut) {
    const std::string cells = ldtk::int_grid({".....", "33333"});
    bring("world.ldtk",
          ldtk::project(
              {ldtk::level("One", {5, 2}, {ldtk::entities({ldtk::entity("Hero", {4, 0})}), cells}),
               ldtk::level("Title", {5, 2}, {}), ldtk::level("Two", {5, 2}, {cells})}));
    EXPECT_EQ(pack.stages.size(), 2);
    EXPECT_THAT(made.warnings, testing::ElementsAre(HasSubstr("left out 'Title'")));
    EXPECT_THAT(made.files.at("legend.toml"), HasSubstr("{ name = \"Walls\" }"));
    EXPECT_THAT(made.files.at("stages/Two.legend.toml"), testing::Not(HasSubstr("Walls")));
}

TEST_F(Importing, NamesStayTextInTheLegend) {
    EXPECT_EQ(draw({6, 3}, ground + object_layer("a&quot;]&#10;b = [",
                                                 info(1, "x\\&#10;y = 1", {1, 1})))[1],
              "P....G");
}

TEST_F(Importing, AFileThatIsNotWhereTheMapSaysIsFoundNearbyAndNoOtherSortIsCopied) {
    source.write(
        "game/sets/Tiles.tsx",
        R"(<tileset tilewidth="16" tileheight="16"><image source="C:\Users\me\s.png"/></tileset>)");
    source.write("game/art/s.png", plain_png({16, 16}, {9, 9, 9}));
    const std::string diary = source.write("game/diary.txt", "private");
    bring("game/maps/map.tmx",
          tiled_map({6, 3}, "<tileset firstgid='1' source=\"tiles.tsx\"/>" + ground +
                                "<imagelayer visible='0'><image source='" + diary +
                                "'/></imagelayer>"));
    EXPECT_THAT(made.files.at("sets/Tiles.tsx"), HasSubstr("source=\"../art/s.png\""));
    EXPECT_TRUE(made.files.contains("art/s.png"));
    EXPECT_FALSE(made.files.contains("diary.txt"));
}

TEST_F(Importing, AnyRandomTerrainWithGroundBecomesAStageThatTheSolverWins) {
    std::uint32_t seed = 7;
    for (int round = 0; round < 8; ++round) {
        std::string map;
        for (int cell = 0; cell < 5 * 15; ++cell)
            map += cell % 15 == 14
                       ? '\n'
                       : std::string_view{"............XXX=^H"}[base::next_random(seed) % 18];
        bring("map.txt", map + ".......X......\nXXXXXXXXXXXXXX\n");
        EXPECT_TRUE(is_won_by_the_solver()) << map;
    }
}

TEST_F(Importing, ALevelGetsNoFileNameThatWindowsReserves) {
    const std::string cells = ldtk::int_grid({".....", "11111"});
    bring("world.ldtk", ldtk::project({ldtk::level("Aux", {5, 2}, {cells}),
                                       ldtk::level("Aux_", {5, 2}, {cells})}));
    EXPECT_EQ(pack.stages.at(0).file, "stages/Aux_.level");
    EXPECT_EQ(pack.stages.at(0).title, "Aux");
    EXPECT_EQ(pack.stages.at(1).file, "stages/Aux_-2.level");
}

TEST_F(Importing, ATiledProjectComesAlongWithItsClasses) {
    source.write("game.tiled-project", R"({"folders":["maps"],"propertyTypes":[{"name":"walker",
        "type":"class","useAs":["object"],"members":[{"name":"speed","value":150}]}]})");
    bring("maps/one.tmx",
          tiled_map({6, 2}, tile_layer("Ground", {"......", "111111"}) +
                                object_layer("O", "<object id='1' type='walker' x='48' width='16' "
                                                  "height='16'/>")));
    EXPECT_EQ(enemies(), "walker speed=150\n");
}

TEST_F(Importing, APathIsMendedInAMapThatDeclaresAnEncoding) {
    source.write("ação.png", plain_png({16, 16}, {9, 9, 9}));
    bring("map.tmx", "<?xml version='1.0' encoding='ISO-8859-1'?>" +
                         tiled_map({4, 2}, "<tileset firstgid='1' tilewidth='16' tileheight='16'>"
                                           "<image source=\"C:/art/a\xE7\xE3o.png\"/></tileset>" +
                                               tile_layer("Ground", {"....", "1111"})));
    EXPECT_THAT(made.files.at("map.tmx"), HasSubstr("encoding='UTF-8'"));
    EXPECT_THAT(made.files.at("map.tmx"), HasSubstr("source=\"ação.png\""));
}

} // namespace
} // namespace ledgehop::test
