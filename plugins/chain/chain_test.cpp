#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Chain, ItsFireComesRoundToThePlayer) {
    Scene scene{{"......", //
                 ".e.P..", //
                 "######"},
                {.legend = {{'e', "chain angle=0.5 facing=right period=120"}}}};
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_NEAR(scene.tick(), 56, 4);
}
