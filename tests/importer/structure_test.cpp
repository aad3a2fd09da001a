#include "importer/importing.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

TEST_F(Importing, AThickLayerOfPlatformsBesideCollisionsIsOnlyAPicture) {
    const std::string collisions =
        object_layer("Collisions", "<object id='1' y='48' width='96' height='16'/>");
    EXPECT_EQ(draw({6, 4}, tile_layer("Platforms", Rows(4, "111111")) + collisions)[2], "P....G");
    EXPECT_EQ(draw({6, 4}, tile_layer("Platforms", {"......", "..11..", "......", "......"}) +
                               collisions)[1],
              "..==..");
}

TEST_F(Importing, AMarkerThatOnlyLiesInThinRowsIsAPlatformButATileOfArtIsNot) {
    const Rows cells{"........", "..22....", "........", "11111111"};
    EXPECT_EQ(draw({8, 4}, tile_layer("Collision", cells, "visible='0'"))[1], "..==....");
    EXPECT_EQ(draw({8, 4}, tile_layer("Collision", cells))[1], "..##....");
}

TEST_F(Importing, SmallObstaclesAreSpikesAndDoNotStandForAllTheGround) {
    EXPECT_EQ(draw({6, 3}, tile_layer("main", {"......", "......", "111111"}) +
                               object_layer("obstacles", info(1, "", {2, 1}))),
              (Rows{"......", "P.^..G", "######"}));
}

TEST_F(Importing, ATallThinBoundaryIsAWallButACamerasOrAPatrolsIsNot) {
    Rows cells(10, "..........");
    cells.back() = "1111111111";
    EXPECT_EQ(draw({10, 10},
                   tile_layer("Platforms", cells) +
                       object_layer("Boundary",
                                    "<object id='1' width='16' height='144'/>"
                                    "<object id='2' x='48' width='80' height='144'/>"
                                    "<object id='3' x='64' y='112' width='16' height='32'/>"))[8],
              "#P.......G");
    EXPECT_EQ(open(0)[9], "##########");
}

TEST_F(Importing, ASliverThatLinesAWallAddsNoCellButOneThatStandsAloneIsAWall) {
    EXPECT_EQ(draw({8, 3}, object_layer("Collisions",
                                        "<object id='1' y='32' width='128' height='16'/>"
                                        "<object id='2' x='32' y='16' width='16' height='16'/>"
                                        "<object id='3' x='48.5' y='16' width='1' height='16'/>"
                                        "<object id='4' x='88' y='16' width='1' height='16'/>"))[1],
              "P.#..#.G");
    EXPECT_THAT(report(), HasSubstr("decoration: some objects of layer 'Collisions'"));
}

TEST_F(Importing, TwoCoinsThatFallInOneCellAreBothKept) {
    EXPECT_EQ(
        draw({6, 3},
             ground + object_layer("Coins", "<object id='1' x='36' y='26' width='4' height='4'/>"
                                            "<object id='2' x='36' y='14' width='4' height='4'/>")),
        (Rows{"..o...", "P.o..G", "######"}));
}

TEST_F(Importing, WhereSomeLayersSayThatTheyDoNotCollideTheOthersDo) {
    const std::string backdrop =
        "<layer name='One' width='6' height='3'>" + properties({{"nocollide", ""}}) +
        "<data encoding='csv'>0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,0,0</data></layer>";
    EXPECT_EQ(
        draw({6, 3}, backdrop + ground + tile_layer("Two", {"......", "..1...", "......"}))[1],
        "P.#..G");
}

TEST_F(Importing, WaterWithNoBedIsOnlyThePictureOfAPit) {
    const std::string water = tile_layer("Water", {"......", "......", "..11..", "......"});
    EXPECT_EQ(
        draw({6, 4}, water + tile_layer("Ground", {"......", "......", "11..11", "11..11"}))[2],
        "##..##");
    EXPECT_THAT(made.report.doubts, testing::Contains(HasSubstr("it has no bed")));
    EXPECT_EQ(
        draw({6, 4}, water + tile_layer("Ground", {"......", "......", "11..11", "111111"}))[2],
        "##~~##");
}

TEST_F(Importing, ATileThatCollidesOnlyUpwardIsAPlatform) {
    const std::string tiles =
        "<tileset firstgid='1' name='s' tilewidth='16' tileheight='16'><tile id='1'>" +
        properties({{"collide", "up"}}) + "</tile></tileset>";
    EXPECT_EQ(draw({6, 3}, tiles + tile_layer("Ground", {"..22..", "......", "111111"}))[0],
              "..==..");
}

TEST_F(Importing, APicturesNameDoesNotMakeSceneryOrAGoalOfGround) {
    const std::string tiles =
        "<tileset firstgid='1' name='s' tilewidth='16' tileheight='16'>"
        "<tile id='0'><image source='a.png'/></tile><tile id='1'><image "
        "source='treeBranch.png'/></tile>"
        "<tile id='2'><image source='treeBranchEndRight.png'/></tile></tileset>";
    EXPECT_EQ(draw({6, 3}, tiles + tile_layer("Ground", {"......", "..23..", "111111"}))[1],
              "P.##.G");
}

TEST_F(Importing, AnEnemyIsNoGroundAndItsPathIsNoEnemy) {
    draw({6, 3},
         ground + object_layer("Enemies", info(1, "", {4, 1}, properties({{"type", "ground"}}))) +
             object_layer(
                 "Paths",
                 "<object id='2' name='enemy1' y='20'><polyline points='0,0 32,0'/></object>"));
    EXPECT_EQ(enemies(), "walker\n");
}

TEST_F(Importing, PointsInAPictureAreSpikesUnlessTheyAreGreen) {
    source.write("s.png", png_of({48, 16}, [](int x, int y) {
                     const paint::Color color = x < 32 ? paint::color::silver : paint::color::leaf;
                     return x < 16 || y > 6 + std::abs(2 * (x % 8) - 7) ? color
                                                                        : paint::color::clear;
                 }));
    EXPECT_EQ(draw({8, 3}, sheet + tile_layer("Terrain", {"........", "..2..3..", "11111111"}))[1],
              "P.^..#.G");
    EXPECT_THAT(made.report.doubts, testing::Contains(HasSubstr("spike; by the outline")));
}

TEST_F(Importing, AnElevatorRisesToALedgeAndAMadeUpPathStopsAtWalls) {
    const std::string shaft = tile_layer(
        "Ground", {"......", "......", "...111", "......", "......", "1....1", "111111"});
    draw({6, 7}, shaft + object_layer("O", info(1, "Elevator", {2, 5})));
    EXPECT_EQ(enemies(), "lift path=\"0,-3\" width=1\n");
    draw({6, 7}, shaft + object_layer("O", info(1, "MovingPlatform", {2, 5})));
    EXPECT_EQ(enemies(), "lift path=\"2,0 -1,0 0,0\" width=1\n");
}

TEST_F(Importing, ALiftIsAsWideAsItIsDrawnAndAHazardFollowsItsPath) {
    draw({8, 3}, tile_layer("Ground", {"........", "........", "11111111"}) +
                     object_layer(
                         "O", "<object id='1' name='MovingPlatform' x='16' width='80' height='8'>" +
                                  properties({{"dx", "32"}}) + "</object>" +
                                  info(2, "Spikes", {4, 1}, properties({{"dy", "-16"}}))));
    EXPECT_THAT(enemies(),
                testing::AllOf(HasSubstr("path=\"2,0\" width=5"), HasSubstr("saw path=\"0,-1\"")));
}

TEST_F(Importing, ACoinInAWallComesOutOrBecomesABoxAndSpikesTakeTheSurface) {
    const std::string blocks = tile_layer(
        "Ground", {"..........", "..1.......", "..........", "1111111111", "1111111111"});
    EXPECT_EQ(
        draw({10, 5}, blocks + object_layer("O", info(1, "Coin", {2, 1}) + info(2, "Coin", {4, 3}) +
                                                     info(3, "Spike", {6, 3}))),
        (Rows{"..........", "..b.......", "P...o....G", "######^###", "##########"}));
    EXPECT_THAT(made.report.stages,
                testing::ElementsAre("map: 10 x 5, 1 box, 1 coin, 1 goal, 1 spike"));
}

TEST_F(Importing, ALargeTileAtTheEdgeStaysInTheMap) {
    source.write("wide.png", plain_png({160, 16}, {9, 9, 9}));
    EXPECT_EQ(draw({6, 3}, "<tileset firstgid='2' name='t'><tile id='0'><image source='wide.png' "
                           "width='160' height='16'/></tile></tileset>" +
                               ground + tile_layer("Exit", {"....2.", "......", "......"}))[0],
              "....G.");
}

TEST_F(Importing, AnEnemyAndALiftKeepTheMapsOwnPictures) {
    source.write("s.png", plain_png({32, 16}, {9, 9, 9}));
    const auto sprite = [](int id, const std::string& name) {
        return fmt::format(
            "<object id='{0}' name='{1}' gid='2' x='{2}' y='32' width='16' height='16'/>", id, name,
            16 * id);
    };
    draw({6, 3}, sheet + ground +
                     object_layer("O", sprite(2, "Slime") + sprite(3, "MovingPlatform") +
                                           info(4, "Slime", {4, 1})));
    EXPECT_THAT(loaded.look.artwork->bodies,
                testing::ElementsAre(testing::Key(0U), testing::Key(1U)));
}

TEST_F(Importing, BricksThatBarTheWayAreOpenedAndOthersStay) {
    const Rows rows =
        draw({8, 4}, tile_layer("Ground", {"11111111", "........", "........", "11111111"}) +
                         tile_layer("Breakable", {"........", "..1..1..", ".....1..", "........"}));
    EXPECT_EQ(rows, (Rows{"########", "..B.....", "P......G", "########"}));
    EXPECT_TRUE(is_won_by_the_solver());
}

TEST_F(Importing, ALadderLeadsThroughTheBlockAboveIt) {
    EXPECT_EQ(draw({4, 6},
                   tile_layer("Ground", {"....", "....", "1111", "....", "....", "1111"}) +
                       tile_layer("Ladders", {"....", "....", "....", "..1.", "..1.", "...."}))[2],
              "##H#");
}

TEST_F(Importing, ABoxAmongTilesIsNoGroundButBoxesUnderThemAre) {
    const std::string tiles = tile_layer("Tile Layer 1", {"......", "......", "111111"});
    EXPECT_EQ(
        draw({6, 3},
             tiles + object_layer("Cues", "<object id='1' x='32' width='16' height='32'/>"))[1],
        "P....G");
    EXPECT_EQ(
        draw({6, 3},
             tiles + object_layer("Shapes", "<object id='1' y='32' width='64' height='16'/>"))[2],
        "####..");
}

TEST_F(Importing, ADoorInAPassageIsNoGoalAndATallFinishCannotBeJumpedOver) {
    const std::string hall = tile_layer(
        "Ground", {"11111111111111", "..............", "..............", "11111111111111"});
    EXPECT_EQ(
        draw({14, 4},
             hall +
                 object_layer(
                     "O",
                     info(1, "Player", {0, 2}) +
                         "<object id='2' name='Door' x='112' y='16' width='16' height='32'/>"))[2],
        "P............G");
    draw({14, 4},
         hall + object_layer(
                    "O", "<object id='2' name='Finish' x='208' y='-16' width='16' height='64'/>"));
    EXPECT_TRUE(loaded.level->tuning.player.tall_flags);
}

TEST_F(Importing, ATypeNarrowsAnEnemyAndAVelocityMovesAHazard) {
    draw({6, 3},
         ground +
             object_layer("O", info(1, "Enemy", {4, 0}, properties({{"type", "bat"}})) +
                                   info(2, "Spikeball", {2, 0}, properties({{"xVelocity", "2"}}))));
    EXPECT_THAT(enemies(),
                testing::AllOf(HasSubstr("flyer"), HasSubstr("saw path=\"3,0 -2,0 0,0\"")));
}

TEST_F(Importing, OfTwoTilesInThePlayersLayerTheFirstIsTheStart) {
    EXPECT_EQ(draw({6, 3}, ground + tile_layer("player", {"....2.", ".1....", "......"})),
              (Rows{"....G.", ".P....", "######"}));
}

TEST_F(Importing, OfFlagsAlongTheWayOnlyTheLastIsTheGoal) {
    EXPECT_EQ(draw({12, 2}, tile_layer("Ground", {"............", "111111111111"}) +
                                tile_layer("flag", {"...2.......2", "............"}))[0],
              "P..........G");
}

TEST_F(Importing, ABlocksOtherNameOrPropertySaysWhatSortItIs) {
    EXPECT_EQ(
        draw({6, 3}, ground + object_layer("O", "<object id='1' type='Block' name='death' x='32' "
                                                "y='16' width='16' height='16'/>" +
                                                    info(2, "Block", {4, 0},
                                                         properties({{"breakable", "true"}})))),
        (Rows{"....B.", "P.^..G", "######"}));
}

TEST_F(Importing, StackedSpringsAreAWall) {
    EXPECT_EQ(draw({6, 3}, ground + tile_layer("bounce", {".....1", ".....1", "......"})),
              (Rows{".....#", "P...G#", "######"}));
}

TEST_F(Importing, OneMissingImageCostsOnlyItsLayer) {
    source.write("s.png", plain_png({16, 16}, {9, 9, 9}));
    draw({6, 3}, sheet +
                     "<tileset firstgid='5' name='t' tilewidth='16' tileheight='16'><image "
                     "source='lost.png'/></tileset>" +
                     ground + tile_layer("Trees", {"..5...", "......", "......"}));
    EXPECT_THAT(loaded.look.artwork->layers,
                testing::ElementsAre(testing::Field(&maps::Artwork::ArtLayer::name, "Ground")));
}

TEST_F(Importing, TheDoubtsComeFirst) {
    draw({6, 3}, ground + object_layer("O", info(1, "Player", {0, 1}) + info(2, "Exit", {5, 1}) +
                                                info(3, "Widget", {3, 1})));
    EXPECT_THAT(report(), testing::StartsWith("Unsure, so check these first:\n  'Widget': "
                                              "decoration; nothing says what it is\nThe other"));
}

TEST_F(Importing, ACsvLayerThatCannotBeReadIsNamed) {
    source.write("hill_coins.csv", "-1.0,0.0,-1.0\n-1.0,-1.0,-1.0\n");
    source.write("hill_enemies.csv", "-1,n/a,-1\n-1,-1,-1\n");
    EXPECT_EQ(bring("hill_ground.csv", "-1,-1,-1\n7,7,7\n"), (Rows{"PoG", "###"}));
    EXPECT_THAT(made.warnings, testing::ElementsAre(HasSubstr("left out hill_enemies.csv")));
}

TEST_F(Importing, CsvFilesOfDifferentMapsAreNotLayers) {
    source.write("level_hill_ground.csv", "-1,-1,-1\n-1,-1,7\n");
    EXPECT_EQ(bring("level_cave_ground.csv", "-1,-1,-1\n7,7,7\n"), (Rows{"P.G", "###"}));
    EXPECT_FALSE(made.files.contains("level.tmx"));
}

} // namespace
} // namespace ledgehop::test
