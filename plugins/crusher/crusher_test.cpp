#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

TEST(Crusher, SleepsUntilThePlayerPassesBeneathThenDropsAndGoesHome) {
    Scene scene{"......e.", //
                "........", //
                "........", //
                "P.......", //
                "########"};
    const Rect home = scene.enemy().box;
    scene.run(200);
    EXPECT_EQ(scene.enemy().box, home);

    ASSERT_TRUE(
        scene.run_until([&] { return scene.enemy().animation == "wind_up"; }, {.right = true}));
    ASSERT_TRUE(scene.run_until(Event::land, {.left = true}));
    EXPECT_EQ(scene.enemy().box.bottom(), 4 * 32);
    scene.run(200, {.left = true});
    EXPECT_EQ(scene.enemy().box, home);
    EXPECT_EQ(scene.deaths(), 0);
}

TEST(Crusher, IgnoresAPlayerWhoIsUnderAFloor) {
    Scene scene{".e.", //
                "...", //
                "###", //
                ".P.", //
                "###"};
    scene.run(200);
    EXPECT_EQ(scene.enemy().animation, "asleep");
    EXPECT_EQ(scene.enemy().box.y, 0);
}
