#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

using namespace ledgehop;

TEST(Tongue, DoesNothingUntilItIsTakenAndThenHitsAnEnemy) {
    Scene scene{{"P.e.....w", //
                 "#########"},
                {.legend = {{'w', "walker speed=0"}}}};
    scene.run(20, {.action = true});
    EXPECT_TRUE(scene.sounds().empty());
    scene.run(24, {.right = true});
    scene.run(12, {.action = true});
    EXPECT_FALSE(scene.alive(2));
}

TEST(Tongue, FetchesCoinsAndPickups) {
    Scene scene{{"eP.o..g", //
                 "#######"},
                {.legend = {{'e', "tongue given=true"}, {'g', "gem"}}}};
    scene.run(12, {.action = true});
    EXPECT_EQ(scene.coins(), 1);
    EXPECT_FALSE(scene.alive(2));
}

TEST(Tongue, PullsToAHookWithoutExactAimAndKeepsTheMomentum) {
    Scene scene{{".....h........", //
                 "..............", //
                 "..............", //
                 "eP............", //
                 "##............"},
                {.legend = {{'e', "tongue given=true"}, {'h', "hook"}}}};
    scene.run(2);
    scene.run(1, {.action = true});
    ASSERT_TRUE(
        scene.run_until([&] { return scene.player().box.x > 6 * tile_size; }, {.right = true}, 40));
    EXPECT_GT(scene.player().velocity.x, 400);
    EXPECT_LT(scene.player().box.y, 0);
}

TEST(Tongue, IsKeptAfterADeathPastACheckpoint) {
    Scene scene{"P.e.C..^", //
                "########"};
    ASSERT_TRUE(scene.run_until(Event::hurt, {.right = true}));
    scene.run(50);
    scene.run(1, {.action = true});
    EXPECT_EQ(scene.sounds().back(), "slurp");
}

TEST(Tongue, LettingGoOfAHookOnAnyTickLeavesOneAirJump) {
    Scene hooked{{"e.......h...........", //
                  "....................", //
                  "....................", //
                  "....P...............", //
                  "....................", //
                  "....................", //
                  "....................", //
                  "####################"},
                 {.legend = {{'e', "tongue given=true"}, {'h', "hook"}},
                  .tuning = "[player]\nair_jumps = 1"}};
    hooked.run(1, {.action = true});
    ASSERT_TRUE(hooked.run_until([&] { return hooked.sounds().back() == "stick"; }));
    for (int ticks_pulled = 0; ticks_pulled < 10; ++ticks_pulled) {
        Scene scene = hooked;
        scene.run(ticks_pulled);
        scene.run(3, {.jump = true});
        const int jumps = scene.count(Event::jump);
        for (int press = 0; press < 2; ++press) {
            scene.run(8);
            scene.run(1, {.jump = true});
            EXPECT_EQ(scene.count(Event::jump), jumps + 1) << ticks_pulled;
        }
    }
}

TEST(Tongue, ASecondOneDoesNotReplaceTheFirst) {
    Scene scene{"P.e.e....", //
                "#########"};
    scene.run(50, {.right = true});
    EXPECT_EQ(scene.enemy(1).box, scene.player().box);
    EXPECT_EQ(scene.enemy(2).box, scene.player().box);
}

TEST(Hook, GlowsInTheDark) {
    Scene scene{{"P...*", //
                 "#####"},
                {.legend = {{'*', "hook"}}}};
    scene.run(1);
    ASSERT_EQ(scene.drawings("light").size(), 1U);
    EXPECT_EQ(scene.drawings("light").front().from, scene.enemy().box.center());
}
