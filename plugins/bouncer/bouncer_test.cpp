#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Bouncer, TurnsAtAWall) {
    Scene scene{"#.b..", //
                "#####"};
    ASSERT_TRUE(scene.run_until(Event::turn));
    EXPECT_EQ(scene.enemy().box.x, 32);
    EXPECT_EQ(scene.enemy().facing, Facing::right);
}

TEST(Bouncer, WalksOffALedgeAndIsRemovedBelowTheMap) {
    Scene scene{".....b", //
                "....##"};
    ASSERT_TRUE(scene.run_until(Event::fall));
    EXPECT_FALSE(scene.alive());
    EXPECT_EQ(scene.count(Event::turn), 0);
}
