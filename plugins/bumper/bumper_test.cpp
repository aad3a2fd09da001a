#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Bumper, ThrowsThePlayerBackAndUp) {
    Scene scene{".........", //
                "...P..e..", //
                "#########"};
    ASSERT_TRUE(scene.run_until([&] { return scene.player().velocity.x < 0; }, {.right = true}));
    scene.run(2, {.left = true});
    EXPECT_LT(scene.player().velocity.x, -600) << "steering does not cut it short";
    EXPECT_FALSE(scene.player().on_ground);
}
