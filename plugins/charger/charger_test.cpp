#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Charger, SeesThePlayerWindsUpRushesAndIsStunnedByAWall) {
    Scene scene{"........", //
                "#.P....e", //
                "########"};
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().animation == "rush"; }));
    scene.player().box.x = 4;
    scene.player().box.y = 2;
    ASSERT_TRUE(scene.run_until(Event::wall));
    EXPECT_EQ(scene.notes(), (std::vector<std::string>{"wind_up", "rush", "stunned"}));
    EXPECT_EQ(scene.sounds(), std::vector<std::string>{"thud"});
    EXPECT_FALSE(scene.enemy().harmful);

    scene.run(110);
    EXPECT_TRUE(scene.enemy().harmful);
    EXPECT_EQ(scene.enemy().facing, Facing::right);
}

TEST(Charger, CannotSeeThroughAWallOrBehindItself) {
    for (const char* row : {"P#.....e", ".....e.P"}) {
        Scene scene{row, "########"};
        scene.run(100);
        EXPECT_TRUE(scene.notes().empty()) << row;
    }
}

TEST(Charger, StopsShortOfALedge) {
    Scene scene{"P......e", //
                "#..#####"};
    scene.run(1200);
    EXPECT_EQ(scene.enemy().box.bottom(), 32);
    EXPECT_GT(scene.notes().size(), 2U);
}
