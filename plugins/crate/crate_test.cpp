#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Crate, IsPushedAlongAndDropsIntoAGap) {
    Scene scene{"P.e......", //
                "#####.###", //
                "#########"};
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().box.bottom() == 64; }, {.right = true}));
    scene.run(60, {.right = true});
    EXPECT_GT(scene.player().box.x, 6 * tile_size) << "the player walks on over it";
}

TEST(Crate, CrushesAnEnemyThatItFallsOn) {
    Scene scene{{"e", //
                 ".", //
                 "w", //
                 "#"},
                {.legend = {{'w', "walker speed=0"}}}};
    ASSERT_TRUE(scene.run_until(Event::crush));
    EXPECT_FALSE(scene.alive(2));
}
