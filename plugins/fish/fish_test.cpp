#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Fish, StaysInItsPond) {
    Scene scene{".......", //
                ".~~e~~.", //
                "#######"};
    for (int tick = 0; tick < 600; ++tick) {
        scene.run(1);
        ASSERT_TRUE((Rect{32, 32, 160, 32}.overlaps(scene.enemy().box.grown(-12, -9))));
    }
    EXPECT_GE(scene.count(Event::turn), 4);
}
