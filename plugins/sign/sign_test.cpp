#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Sign, ShowsItsTextAsItWasWrittenWhileThePlayerIsNear) {
    Scene scene{{"P...e.....", //
                 "##########"},
                {.legend = {{'e', R"(sign text="Mind the  Gap")"}}}};
    ASSERT_TRUE(scene.run_until([&] { return !scene.said().empty(); }, {.right = true}));
    EXPECT_EQ(scene.said(), "Mind the  Gap");
    scene.run(60, {.right = true});
    EXPECT_EQ(scene.said(), "");
}
