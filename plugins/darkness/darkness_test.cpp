#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Darkness, LeavesALightRoundThePlayer) {
    const Scene scene{{"e..P", "####"}, {.legend = {{'e', "darkness amount=0.5 radius=80"}}}};
    EXPECT_EQ(scene.darkness(), 0.5F);
    const SceneDrawing light = scene.drawings("light").at(0);
    EXPECT_EQ(light.from.x, 3 * tile_size + 16);
    EXPECT_EQ(light.size, 80);
}

TEST(Darkness, FallsGraduallyWhileThePlayerIsInItsZone) {
    Scene scene{{"P.e..................", "#####################"},
                {.legend = {{'e', "darkness width=8 amount=1"}}}};
    EXPECT_EQ(scene.darkness(), 0);
    ASSERT_TRUE(scene.run_until([&] { return scene.darkness() > 0; }, {.right = true}));
    EXPECT_LT(scene.darkness(), 0.2F);
    scene.run(35, {.right = true});
    EXPECT_EQ(scene.darkness(), 1);
    scene.run(60, {.right = true});
    EXPECT_EQ(scene.darkness(), 0);
}

TEST(Darkness, StaysDarkBetweenNeighbouringZones) {
    Scene scene{{"eP.e.....", "#########"}, {.legend = {{'e', "darkness width=3 amount=1"}}}};
    ASSERT_TRUE(scene.run_until([&] { return scene.player().box.x > 90; }, {.right = true}));
    for (int tick = 0; tick < 40; ++tick) {
        scene.run(1);
        ASSERT_GT(scene.darkness(), 0.9F);
    }
}

TEST(Darkness, IsLiftedByItsSignalIfInverted) {
    Scene scene{{"eP", "##"}, {.legend = {{'e', "darkness signal=1 inverted=true"}}}};
    EXPECT_GT(scene.darkness(), 0.9F);
    scene.set_signal(1, true);
    scene.run(31);
    EXPECT_EQ(scene.darkness(), 0);
}
