#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

#include <algorithm>

using namespace ledgehop;

namespace {

Scene ember_range(const std::string& row, const std::string& ember = "ember given=true") {
    Scene scene{{row, std::string(row.size(), '#')},
                {.legend = {{'m', ember}, {'w', "walker speed=0"}, {'g', "gem"}}}};
    scene.run(2);
    return scene;
}

} // namespace

TEST(Ember, DoesNothingUntilItIsTakenAndIsKeptPastACheckpoint) {
    Scene scene = ember_range("P.m.C.......", "ember");
    scene.run(1, {.action = true});
    EXPECT_TRUE(scene.enemies("fireball").empty());
    scene.run(45, {.right = true});
    scene.run(1, {.retry = true});
    scene.run(60);
    scene.run(1, {.action = true});
    EXPECT_EQ(scene.enemies("fireball").size(), 1U);
    EXPECT_EQ(scene.pose(), "throw");
}

TEST(Ember, ThrowsNoMoreThanItsShotsAtOnce) {
    Scene scene = ember_range("mP......................");
    for (int press = 0; press < 5; ++press) {
        scene.run(1, {.action = true});
        scene.run(1);
    }
    EXPECT_EQ(scene.enemies("fireball").size(), 2U);
}

TEST(Fireball, HitsOnlyTheFirstEnemyAtAnyDistanceAndSpeed) {
    for (const char* speed : {"240", "420", "1200"})
        for (std::size_t gap = 0; gap < 10; ++gap) {
            Scene scene = ember_range("mP" + std::string(gap, '.') + "ww",
                                      std::string{"ember given=true speed="} + speed);
            scene.run(120, {.action = true});
            EXPECT_FALSE(scene.alive(2)) << speed << " " << gap;
            EXPECT_TRUE(scene.alive(3)) << speed << " " << gap;
        }
}

TEST(Fireball, PassesDevices) {
    Scene scene = ember_range("mP.g.w");
    scene.run(40, {.action = true});
    EXPECT_TRUE(scene.alive(2));
    EXPECT_FALSE(scene.alive(3));
}

TEST(Fireball, GoesOutAtAWallAndInWater) {
    for (const char* row : {"mP..#.w", "mP..~~w"}) {
        Scene scene = ember_range(row);
        scene.run(30, {.action = true});
        EXPECT_TRUE(scene.enemies("fireball").empty());
        EXPECT_TRUE(scene.alive(2));
        EXPECT_EQ(std::ranges::count(scene.effects(), "smoke"), 1);
    }
}

TEST(Fireball, BouncesUpASlope) {
    Scene scene{{"......w", //
                 "mP../##", //
                 "#######"},
                {.legend = {{'m', "ember given=true"}, {'w', "walker speed=0"}}}};
    scene.run(2);
    scene.run(60, {.action = true});
    EXPECT_FALSE(scene.alive(1));
}
