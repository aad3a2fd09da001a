#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Plate, IsOnOnlyWhileSomeoneIsOnIt) {
    Scene scene{"P.e....", //
                "#######"};
    ASSERT_TRUE(scene.run_until([&] { return scene.signal(1); }, {.right = true}));
    scene.run(30, {.right = true});
    EXPECT_FALSE(scene.signal(1));
}

TEST(Plate, ACrateHoldsItDown) {
    Scene scene{{"c", //
                 "e", //
                 "#"},
                {.legend = {{'c', "crate"}}}};
    scene.run(60);
    EXPECT_TRUE(scene.signal(1));
}
