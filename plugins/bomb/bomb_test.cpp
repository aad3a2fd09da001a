#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Bomb, AStompLightsItAndItsBlastBreaksBricksAndHitsEnemies) {
    Scene scene{{"P.........", //
                 "..........", //
                 "......Bew.", //
                 "######BB##"},
                {.legend = {{'e', "bomb speed=0"}, {'w', "walker speed=0"}}}};
    scene.drop_player_on();
    ASSERT_TRUE(scene.run_until(Event::smash, {.left = true}));
    scene.run(30);
    EXPECT_EQ(scene.tile_at(6, 2), Tile::air);
    EXPECT_EQ(scene.tile_at(7, 3), Tile::air);
    EXPECT_EQ(scene.tile_at(8, 3), Tile::solid);
    EXPECT_TRUE(scene.enemies().empty());
    EXPECT_EQ(scene.deaths(), 0);
}
