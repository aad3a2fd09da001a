#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Gate, IsAWallUntilItsSignalIsOn) {
    Scene scene{".....", //
                "P.e..", //
                "#####"};
    scene.run(60, {.right = true});
    EXPECT_EQ(scene.player().box.right(), 64);
    scene.set_signal(1, true);
    scene.run(60, {.right = true});
    EXPECT_EQ(scene.player().box.right(), 160);
}
