#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Ghost, ComesOnlyWhileThePlayerLooksAway) {
    Scene scene{".P..#..e", //
                "########"};
    const Rect start = scene.enemy().box;
    scene.run(120);
    EXPECT_EQ(scene.enemy().box, start);
    scene.run(1, {.left = true});
    EXPECT_TRUE(scene.run_until(Event::hurt));
}
