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
