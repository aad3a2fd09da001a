#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Box, GivesItsCoinsOnlyOnceEvenAcrossADeath) {
    Scene scene{{"e..", //
                 "...", //
                 "P.^", //
                 "###"},
                {.legend = {{'e', "box coins=3"}}}};
    for (int life = 0; life < 2; ++life) {
        scene.run(50, {.jump = true});
        EXPECT_EQ(scene.coins(), 3);
        ASSERT_TRUE(scene.run_until(Event::hurt, {.right = true}));
        scene.run(50);
    }
}

TEST(Box, SpawnsTheKindThatItNames) {
    Scene scene{{".", //
                 "e", //
                 ".", //
                 "P", //
                 "#"},
                {.legend = {{'e', "box gives=feather"}}}};
    scene.run(50, {.jump = true});
    ASSERT_EQ(scene.enemies("feather").size(), 1);
    EXPECT_LE(scene.enemies("feather")[0].box.bottom(), scene.enemy().box.y);
}

TEST(Box, AWrongKindIsAFaultFromTheStart) {
    EXPECT_THROW((Scene{{"e"}, {.legend = {{'e', "box gives=fether"}}}}), std::runtime_error);
}
