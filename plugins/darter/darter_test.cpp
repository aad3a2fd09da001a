#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Darter, ShiversThenDartsItsReachAndDriftsHome) {
    Scene scene{"...P.....e", //
                "##########"};
    const int home = scene.enemy().box.x;
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().animation == "shiver"; }));
    scene.player().box.x = 0;
    scene.run(30);
    EXPECT_EQ(scene.enemy().box.x, home);
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().animation == "hover"; }));
    EXPECT_NEAR(scene.enemy().box.x, home - 224, 7);
    scene.run(200);
    EXPECT_NEAR(scene.enemy().box.x, home, 1);
    EXPECT_EQ(scene.sounds(), (std::vector<std::string>{"buzz", "zip"}));
}

TEST(Darter, IgnoresAPlayerWhoIsBelowItOrBehindAWall) {
    for (Scene scene : {Scene{"....e", ".....", "P....", "#####"}, Scene{"P.#.e", "#####"}}) {
        scene.run(200);
        EXPECT_TRUE(scene.sounds().empty());
    }
}

TEST(Darter, IsDefeatedByAStomp) {
    Scene scene{".....", "....e", ".....", "P....", "#####"};
    scene.drop_player_on();
    EXPECT_FALSE(scene.alive());
    EXPECT_EQ(scene.deaths(), 0);
}
