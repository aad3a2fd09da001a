#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Mount, CarriesItsRiderOverSpikesUntilDownIsPressed) {
    Scene scene{"P..........", //
                "...........", //
                "e.^^^^^....", //
                "###########"};
    scene.run(30);
    scene.run(100, {.right = true});
    EXPECT_GT(scene.player().box.x, 8 * tile_size);
    EXPECT_EQ(scene.player().box.bottom(), 96 - 20);
    scene.run(1, {.down = true});
    scene.run(50, {.left = true});
    EXPECT_GT(scene.enemy().box.x, 8 * tile_size);
}

TEST(Mount, FallsWithItsRiderPastAPlatformThatOnlyTheRiderClears) {
    Scene scene{".P..................", //
                ".......===..........", //
                "....................", //
                ".e.^^^^^^^^^^^^^^^..", //
                "####################"};
    scene.run(40);
    scene.run(50, {.right = true});
    for (int tick = 0; tick < 90; ++tick) {
        scene.run(1, {.right = true, .jump = tick < 5});
        ASSERT_EQ(scene.player().box.y, scene.enemy().box.y) << tick;
    }
    EXPECT_EQ(scene.deaths(), 0);
}
