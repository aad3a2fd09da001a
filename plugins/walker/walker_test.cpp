#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Walker, TurnsOnceWhereAWallMeetsALedge) {
    Scene scene{"#.w..", //
                ".###."};
    scene.run(40);
    EXPECT_EQ(scene.enemy().facing, Facing::right);
    EXPECT_EQ(scene.count(Event::turn), 1);
}

TEST(Walker, DoesNotConsultItsProbeInTheAir) {
    Scene scene{"...w.", //
                ".....", //
                ".....", //
                "#####"};
    ASSERT_TRUE(scene.run_until(Event::land));
    EXPECT_EQ(scene.count(Event::turn), 0);
}

TEST(Walker, LivesOnASingleFloatingTileAndInAOneTilePit) {
    Scene scene{"..w..#w#", //
                "..#..###"};
    scene.run(3000);
    EXPECT_EQ(scene.enemy(1).box.bottom(), 32);
    EXPECT_EQ(scene.enemy(2).box.bottom(), 32);
    EXPECT_EQ(scene.count(Event::land), 2);
}

TEST(Walker, NeverStepsOffBesideDropsOfAnyDepthOnSolidsOrPlatforms) {
    for (const char* ledge : {"...###...", "...===...", "...=#=..."}) {
        for (std::size_t depth = 0; depth < 6; ++depth) {
            std::vector<std::string> rows{"....w....", ledge};
            rows.resize(2 + depth, ".........");
            rows.emplace_back("#########");
            Scene scene{rows, {}};
            EXPECT_FALSE(scene.run_until([&] { return scene.enemy().box.bottom() != 32; }))
                << ledge << " above a drop of " << depth + 1;
        }
    }
}

TEST(Walker, CrossesFromASolidOntoAPlatform) {
    Scene scene{".....w.", //
                ".===##."};
    ASSERT_TRUE(scene.run_until(Event::turn));
    EXPECT_LE(scene.enemy().box.x, 32);
}

TEST(Walker, TakesItsSpeedAndFacingFromTheMap) {
    Scene scene{{".f......", "########"}, {.legend = {{'f', "walker speed=120 facing=right"}}}};
    scene.run(60);
    EXPECT_EQ(scene.enemy().box.x, 34 + 120);
}
