#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Turret, WindsUpAndThenSpawnsAShotThatVanishesAtAWall) {
    Scene scene{"#....e", //
                "######"};
    scene.run(139);
    EXPECT_EQ(scene.enemy().animation, "wind_up");
    scene.run(1);
    EXPECT_EQ(scene.enemy(2).kind, "shot");
    EXPECT_EQ(scene.enemy(2).parent, 1U);
    EXPECT_FALSE(scene.enemy(2).counted);
    ASSERT_TRUE(scene.run_until(Event::vanish));
    EXPECT_TRUE(scene.enemies("shot").empty());
}

TEST(Turret, GivesItsShotsTheirSpeed) {
    Scene scene{{"t.......", "########"},
                {.legend = {{'t', "turret shot_speed=300 facing=right"}}}};
    ASSERT_TRUE(scene.run_until(Event::spawn));
    scene.run(1);
    EXPECT_EQ(scene.enemy(2).velocity, (Vec2{300, 0}));
}

TEST(Turret, ItsShotHurtsThePlayer) {
    Scene scene{"P....e", //
                "######"};
    EXPECT_TRUE(scene.run_until(Event::hurt));
}
