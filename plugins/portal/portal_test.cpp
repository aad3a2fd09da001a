#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Portal, KeepsThePlayersSpeedAndSendsItOnlyOnce) {
    Scene scene{"P....e#e.......", //
                "###############"};
    ASSERT_TRUE(scene.run_until([&] { return !scene.sounds().empty(); }, {.right = true}));
    EXPECT_EQ(scene.player().box.center().x, 7 * tile_size + 16);
    EXPECT_EQ(scene.player().velocity.x, 270);
    EXPECT_TRUE(scene.player().on_ground);
    scene.run(120);
    EXPECT_EQ(scene.sounds().size(), 1);
}

TEST(Portal, TakesBackAPlayerWhoStepsOutAndReturns) {
    Scene scene{"P.e#e....", //
                "#########"};
    scene.run(40, {.right = true});
    ASSERT_GT(scene.player().box.x, 5 * tile_size);
    scene.run(90, {.left = true});
    EXPECT_EQ(scene.player().box.x, 0);
}

TEST(Portal, CarriesEnemiesThatWalkInAbreast) {
    Scene scene{"....e#e.ww", //
                "##########"};
    scene.run(120);
    EXPECT_LT(scene.enemy(3).box.right(), 5 * tile_size);
    EXPECT_LT(scene.enemy(4).box.right(), 5 * tile_size);
    EXPECT_EQ(scene.sounds().size(), 2);
}

TEST(Portal, LeadsToThePortalOfTheSameNumber) {
    Scene scene{{"e#x#P.e#x", //
                 "#########"},
                {.legend = {{'x', "portal pair=1"}}}};
    ASSERT_TRUE(scene.run_until([&] { return !scene.sounds().empty(); }, {.right = true}));
    EXPECT_EQ(scene.player().box.center().x, 16);
}

TEST(Portal, IsShutIfItIsTheThirdOfItsNumber) {
    Scene scene{"e#e#P.e..", //
                "#########"};
    scene.run(60, {.right = true});
    EXPECT_TRUE(scene.sounds().empty());
    EXPECT_EQ(scene.enemy(2).animation, "open");
    EXPECT_EQ(scene.enemy(3).animation, "shut");
}

TEST(Portal, TurnsAFallToTheAngleOfTheExit) {
    Scene scene{{"P#....", //
                 ".#....", //
                 ".#....", //
                 ".#....", //
                 ".#....", //
                 "e#x...", //
                 "######"},
                {.legend = {{'x', "portal angle=0"}}}};
    ASSERT_TRUE(scene.run_until([&] { return !scene.sounds().empty(); }));
    EXPECT_EQ(scene.player().velocity.x, 720);
}

TEST(Portal, TakesAPlayerWhoIsWaitingWhenItsSignalComesOn) {
    Scene scene{{"P.e#e", "#####"}, {.legend = {{'e', "portal signal=3"}}}};
    scene.run(60, {.right = true});
    EXPECT_TRUE(scene.sounds().empty());
    scene.set_signal(3, true);
    scene.run(60);
    EXPECT_EQ(scene.player().box.center().x, 4 * tile_size + 16);
}
