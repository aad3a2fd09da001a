#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Sledder, WaddlesWithoutLeavingItsLedge) {
    Scene scene{"..e..", //
                ".###."};
    scene.run(600);
    EXPECT_EQ(scene.enemy().box.bottom(), tile_size);
    EXPECT_GT(scene.count(Event::turn), 1);
}

TEST(Sledder, FlapsForHalfASecondThenSlidesOffALedge) {
    Scene scene{"P.......e", //
                "#.....###"};
    scene.run(30);
    EXPECT_EQ(scene.enemy().animation, "flap");
    ASSERT_TRUE(scene.run_until(Event::fall));
    EXPECT_FALSE(scene.alive());
    EXPECT_EQ(scene.sounds(), (std::vector<std::string>{"squawk", "swish"}));
}

TEST(Sledder, HugsASlopeAndGetsUpAtAWall) {
    Scene scene{"P......e", //
                "#...//##", //
                "########"};
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().animation == "slide"; }));
    EXPECT_EQ(scene.enemy().box.h, 18);
    const int landings = scene.count(Event::land, 1);
    ASSERT_TRUE(scene.run_until([&] { return scene.enemy().animation == "waddle"; }));
    EXPECT_EQ(scene.count(Event::land, 1), landings);
    EXPECT_EQ(scene.enemy().box, (Rect{32, 34, 26, 30}));
}

TEST(Sledder, CanBeStompedAsItSlides) {
    Scene scene{{"........", "P......s", "########"},
                {.legend = {{'s', "sledder slide_speed=60"}}}};
    scene.run(40);
    ASSERT_EQ(scene.enemy().animation, "slide");
    scene.drop_player_on();
    EXPECT_FALSE(scene.alive());
}
