#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Icicle, ShakesForHalfASecondFallsAndGrowsBack) {
    for (const char* floor : {"########", "######.."}) {
        Scene scene{"########", "......e.", "........", "....P...", floor};
        const Rect hanging = scene.enemy().box;
        EXPECT_EQ(hanging.y, tile_size);
        scene.run(30);
        EXPECT_EQ(scene.enemy().box, hanging);
        ASSERT_TRUE(scene.run_until([&] { return !scene.enemy().harmful; }));
        EXPECT_EQ(scene.sounds(), (std::vector<std::string>{"tinkle", "shatter"}));
        ASSERT_TRUE(scene.run_until([&] { return scene.enemy().harmful; }));
        EXPECT_EQ(scene.enemy().box, hanging);
    }
}

TEST(Icicle, IgnoresAPlayerWhoIsFarOffOrUnderARoof) {
    for (Scene scene : {Scene{".....e", "P.....", "######"}, Scene{".e", "##", "P.", "##"}}) {
        scene.run(100);
        EXPECT_EQ(scene.enemy().animation, "hang");
    }
}

TEST(Icicle, DefeatsAnEnemyBelow) {
    Scene scene{{"...e", "....", ".P.w", "####"}, {.legend = {{'w', "walker speed=0"}}}};
    ASSERT_TRUE(scene.run_until(Event::defeat));
    EXPECT_FALSE(scene.alive(2));
    EXPECT_TRUE(scene.alive(1));
}
