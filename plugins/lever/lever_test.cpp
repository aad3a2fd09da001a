#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Lever, ATouchRaisesItsSignalAndOnlyActionLowersIt) {
    Scene scene{"P.e..", //
                "#####"};
    scene.run(40, {.right = true});
    EXPECT_TRUE(scene.signal(1));
    ASSERT_TRUE(scene.run_until([&] { return scene.player().box.x < 80; }, {.left = true}));
    EXPECT_TRUE(scene.signal(1));
    scene.run(2, {.action = true});
    EXPECT_FALSE(scene.signal(1));
}
