#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Key, OpensItsLockAndIsUsedUp) {
    Scene scene{{"..........", //
                 "e..P..l...", //
                 "##########"},
                {.legend = {{'l', "lock"}}}};
    scene.run(60, {.right = true});
    EXPECT_TRUE(scene.alive(2));
    scene.run(70, {.left = true});
    scene.run(120, {.right = true});
    EXPECT_FALSE(scene.alive(2));
    EXPECT_FALSE(scene.alive(1));
}

TEST(Key, IsKeptThroughADeathOnlyPastACheckpoint) {
    Scene scene{{"P.e.C.k.^", //
                 "#########"},
                {.legend = {{'e', "key"}, {'k', "key signal=7"}}}};
    ASSERT_TRUE(scene.run_until(Event::hurt, {.right = true}));
    scene.run(50);
    EXPECT_TRUE(scene.signal(0));
    EXPECT_FALSE(scene.signal(7));
    EXPECT_EQ(scene.enemy(2).box.center().x, 6 * tile_size + 16);
}

TEST(Key, EachLockTakesOneOfThoseThatAreCarried) {
    Scene scene{{"............", "Pee.l..l..l.", "############"}, {.legend = {{'l', "lock"}}}};
    scene.run(200, {.right = true});
    EXPECT_EQ(scene.enemies("lock").size(), 1);
    EXPECT_TRUE(scene.enemies("key").empty());
    EXPECT_FALSE(scene.signal(0));
}
