#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Thrower, LobsAStoneOverAWallOntoThePlayer) {
    Scene scene{".........", //
                ".........", //
                ".........", //
                ".........", //
                "....#....", //
                ".P..#..e.", //
                "#########"};
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_EQ(scene.count(Event::spawn), 1);
}
