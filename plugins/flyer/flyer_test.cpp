#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace ledgehop;

TEST(Flyer, StaysWithinItsWaveAndItsRange) {
    Scene scene{"...........", //
                ".....e.....", //
                "..........."};
    const Rect home = scene.enemy().box;
    Point least;
    Point most;
    for (int tick = 0; tick < 3000; ++tick) {
        scene.run(1);
        const Point offset = scene.enemy().box.center() - home.center();
        least = {std::min(least.x, offset.x), std::min(least.y, offset.y)};
        most = {std::max(most.x, offset.x), std::max(most.y, offset.y)};
    }
    EXPECT_EQ(least.x, -96);
    EXPECT_EQ(most.x, 96);
    EXPECT_NEAR(least.y, -32, 1);
    EXPECT_NEAR(most.y, 32, 1);
}

TEST(Flyer, TurnsAtAWall) {
    Scene scene{"#....", //
                "#.e..", //
                "#...."};
    ASSERT_TRUE(scene.run_until(Event::turn));
    EXPECT_NEAR(scene.enemy().box.x, 34, 2);
}

TEST(Flyer, WithNoRangeHoversAndFacesThePlayer) {
    Scene scene{{"f....P", "######"}, {.legend = {{'f', "flyer range=0"}}}};
    scene.run(200);
    EXPECT_EQ(scene.enemy().box.x, 3);
    EXPECT_EQ(scene.enemy().facing, Facing::right);
    EXPECT_EQ(scene.count(Event::turn), 1);
}
