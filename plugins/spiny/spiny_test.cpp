#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Spiny, HurtsAPlayerWhoLandsOnIt) {
    Scene scene{"P..e.", //
                "#####"};
    scene.drop_player_on();
    EXPECT_EQ(scene.deaths(), 1);
    EXPECT_EQ(scene.count(Event::stomp), 0);
}

TEST(Spiny, TakesOneHeartFromAPlayerWhoHasMore) {
    Scene scene{{"P..e.", "#####"}, {.tuning = "[player]\nhearts = 3"}};
    scene.drop_player_on();
    EXPECT_EQ(scene.player().health, 2);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Spiny, TurnsAtALedgeAndAtAWall) {
    Scene scene{"..e.#", //
                ".####"};
    ASSERT_TRUE(scene.run_until(Event::turn));
    EXPECT_EQ(scene.enemy().box.x, 32);
    ASSERT_TRUE(scene.run_until(Event::turn));
    EXPECT_EQ(scene.enemy().box.right(), 4 * 32);
}
