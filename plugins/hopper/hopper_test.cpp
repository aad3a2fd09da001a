#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Hopper, CrouchesAndThenJumpsTowardThePlayer) {
    Scene scene{".e.....P", //
                "########"};
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().animation == "crouch"; }));
    scene.run(20);
    EXPECT_TRUE(scene.enemy().on_ground);
    ASSERT_TRUE(scene.run_until(Event::land));
    EXPECT_GT(scene.enemy().box.x, 35 + 60);
}

TEST(Hopper, RestsWhileThePlayerIsFarAway) {
    Scene scene{".e..............P", //
                "#################"};
    scene.run(600);
    EXPECT_EQ(scene.enemy().box.x, 35);
    EXPECT_EQ(scene.enemy().animation, "rest");
}

TEST(Hopper, NeitherSticksNorTurnsHalfInsideAPlatform) {
    Scene scene{{"........", "........", "=======.", "h......P", "########"},
                {.legend = {{'h', "hopper jump_speed=400"}}}};
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().box.y < 3 * 32; }));
    const int turns = scene.count(Event::turn);
    ASSERT_TRUE(scene.run_until(Event::land));
    EXPECT_EQ(scene.enemy().box.bottom(), 4 * 32);
    EXPECT_EQ(scene.count(Event::turn), turns);
    EXPECT_EQ(scene.count(Event::wall) + scene.count(Event::ceiling), 0);
}
