#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Door, UpTakesThePlayerThroughAWall) {
    Scene scene{{"..#..", //
                 "P.#..", //
                 "e.#..", //
                 "#####"},
                {.legend = {{'e', "door dx=4"}}}};
    scene.run(30);
    scene.run(1, {.up = true});
    EXPECT_EQ(scene.player().box.center().x, 4 * tile_size + 16);
    EXPECT_TRUE(scene.player().on_ground);
}

TEST(Door, DoesNotOpenOntoAWall) {
    Scene scene{{"P.#", //
                 "e.#", //
                 "###"},
                {.legend = {{'e', R"(door path="2,0")"}}}};
    scene.run(30);
    scene.run(1, {.up = true});
    EXPECT_EQ(scene.player().box.center().x, 16);
    EXPECT_NE(scene.said(), "");
}
