#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Belt, HoldsUpAndCarriesAnEnemyLikeThePlayer) {
    Scene scene{{"P.w.....", //
                 "eeeeeeee"},
                {.legend = {{'e', "belt facing=right speed=90"}, {'w', "walker speed=0"}}}};
    scene.run(2);
    const int player = scene.player().box.x;
    const Rect walker = scene.enemy(1).box;
    scene.run(60);
    EXPECT_EQ(scene.player().box.x, player + 90);
    EXPECT_EQ(scene.enemy(1).box, walker.moved(90, 0));
}
