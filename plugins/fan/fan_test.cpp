#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Fan, LiftsThePlayerToHoverAtTheEndOfItsReach) {
    Scene scene{{"..", //
                 "..", //
                 "..", //
                 "..", //
                 "P.", //
                 "e.", //
                 "##"},
                {.legend = {{'e', "fan reach=4"}}}};
    scene.run(120);
    for (int tick = 0; tick < 60; ++tick) {
        scene.run(1);
        ASSERT_NEAR(scene.player().box.bottom(), 2 * tile_size - 16, 8);
    }
}
