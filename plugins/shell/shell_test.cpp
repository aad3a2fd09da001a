#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Shell, AStompLeavesAHarmlessShellThatWakesInTime) {
    Scene scene{"P.....e.", //
                "########"};
    scene.drop_player_on();
    EXPECT_EQ(scene.enemy().animation, "hide");
    EXPECT_FALSE(scene.enemy().harmful);
    scene.run(419, {.left = true});
    EXPECT_EQ(scene.enemy().animation, "peek");
    scene.run(1);
    EXPECT_TRUE(scene.enemy().harmful);
}

TEST(Shell, AKickSendsItThroughOtherEnemiesAndDoesNotHurt) {
    Scene scene{{"P..e......s.s.....", "#################."}, {.legend = {{'s', "spiny speed=0"}}}};
    scene.drop_player_on();
    scene.run(60, {.left = true});
    ASSERT_TRUE(
        scene.run_until([&] { return scene.enemy().animation == "slide"; }, {.right = true}));
    ASSERT_TRUE(scene.run_until([&] { return !scene.alive(3); }));
    EXPECT_FALSE(scene.alive(2));
    EXPECT_EQ(scene.count(Event::hit), 2);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Shell, ASlidingShellComesBackOffAWallAndHurts) {
    Scene scene{"P..e....#", //
                "#########"};
    scene.drop_player_on();
    scene.run(60, {.left = true});
    ASSERT_TRUE(
        scene.run_until([&] { return scene.enemy().animation == "slide"; }, {.right = true}));
    EXPECT_TRUE(scene.run_until(Event::hurt));
}

TEST(Shell, ComingStraightDownFromTheStompDoesNotKickIt) {
    Scene scene{"P..e..", "######"};
    scene.drop_player_on();
    scene.run(120);
    EXPECT_EQ(scene.enemy().animation, "hide");
    EXPECT_TRUE(scene.player().on_ground);
}

TEST(Shell, ASlidingShellBreaksBricksAndLeavesDevicesAlone) {
    Scene scene{{"P..e..l..B.", //
                 "###########"},
                {.legend = {{'l', "lever"}}}};
    scene.drop_player_on();
    scene.run(60, {.left = true});
    ASSERT_TRUE(
        scene.run_until([&] { return scene.enemy().animation == "slide"; }, {.right = true}));
    ASSERT_TRUE(scene.run_until(Event::smash));
    EXPECT_EQ(scene.tile_at(9, 0), Tile::air);
    EXPECT_TRUE(scene.alive(2));
}
