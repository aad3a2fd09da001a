#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Gem, StaysTakenAfterADeath) {
    Scene scene{"P.e.^", //
                "#####"};
    ASSERT_TRUE(scene.run_until(Event::hurt, {.right = true}));
    scene.run(60);
    EXPECT_FALSE(scene.alive());
}
