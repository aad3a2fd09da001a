#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Heart, LetsThePlayerSurviveAHurt) {
    Scene scene{"P.e..^...", //
                "#########"};
    ASSERT_TRUE(scene.run_until(Event::hurt, {.right = true}));
    EXPECT_EQ(scene.deaths(), 0);
    EXPECT_EQ(scene.player().health, 1);
}
