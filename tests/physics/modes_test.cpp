// Ladders, water, ice, bricks and the player's options.
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

/// How far above its present place the player gets with those keys.
int rise_with(Scene scene, Input keys) {
    const int start = scene.player().box.y;
    int top = start;
    for (int tick = 0; tick < 40; ++tick) {
        scene.run(1, keys);
        top = std::min(top, scene.player().box.y);
    }
    return start - top;
}

constexpr int full_jump = 129;

Scene at_a_ladder() {
    Scene scene{"...", //
                "#H#", //
                ".H.", //
                ".H.", //
                "PH.", //
                "###"};
    EXPECT_TRUE(
        scene.run_until([&] { return scene.mode() == "climb"; }, {.right = true, .up = true}));
    return scene;
}

TEST(Ladder, DrawsThePlayerToItsMiddleClimbsAtItsSpeedAndLetsItHang) {
    Scene scene = at_a_ladder();
    scene.run(20, going_up);
    EXPECT_EQ(scene.player().box.center().x, 48);
    EXPECT_EQ(scene.player().velocity.y, -150);
    const Rect hanging = scene.player().box;
    scene.run(30);
    EXPECT_EQ(scene.player().box, hanging);
    EXPECT_EQ(scene.mode(), "climb");
    EXPECT_EQ(rise_with(scene, {.jump = true, .up = true}), full_jump);
}

TEST(Ladder, UpAtItsTopStandsThereAndDownGoesBackToTheFloor) {
    Scene scene = at_a_ladder();
    scene.run(60, going_up);
    for (int tick = 0; tick < 20; ++tick) {
        scene.run(1, going_up);
        ASSERT_EQ(scene.player().box.bottom(), 32);
        ASSERT_TRUE(scene.player().on_ground);
        ASSERT_EQ(scene.mode(), "walk");
    }
    scene.run(70, going_down);
    EXPECT_EQ(scene.player().box.bottom(), 160);
    EXPECT_EQ(scene.mode(), "walk");
}

TEST(Ladder, OneTileOfItCanBeHeldAlsoUnderWater) {
    Scene scene{".P.", //
                "~~~", //
                "~H~", //
                "~~~", //
                "###"};
    ASSERT_TRUE(scene.run_until([&] { return scene.player().on_ground; }));
    EXPECT_EQ(scene.mode(), "swim");
    scene.run(6, going_down);
    scene.run(60);
    EXPECT_EQ(scene.mode(), "climb");
    EXPECT_EQ(scene.player().velocity, Vec2{});
}

TEST(Platform, DownWithJumpDropsThroughItButNotThroughASolid) {
    Scene scene{"P", //
                "=", //
                ".", //
                "#"};
    scene.run(2);
    scene.run(30, {.jump = true, .down = true});
    EXPECT_EQ(scene.player().box.bottom(), 96);
    EXPECT_EQ(scene.count(Event::jump), 0);
    scene.run(1);
    scene.run(1, {.jump = true, .down = true});
    EXPECT_EQ(scene.count(Event::jump), 1);
}

TEST(Water, HasItsOwnSpeedsAndAPressIsAStroke) {
    Scene scene{"P.......", //
                "~~~~~~~~", //
                "~~~~~~~~", //
                "~~~~~~~~", //
                "~~~~~~~~", //
                "########"};
    scene.run(30, right);
    EXPECT_EQ(scene.player().velocity, (Vec2{160, 120}));
    scene.run(60);
    EXPECT_TRUE(scene.player().on_ground);
    EXPECT_EQ(scene.mode(), "swim");
    scene.run(1, jump);
    EXPECT_NEAR(scene.player().velocity.y, -300, 10);
    EXPECT_EQ(scene.count(Event::stroke), 1);
}

TEST(Water, OneTileDeepCanBeCrossedAndEvenATapClearsABankOneTileAboveIt) {
    Scene scene{"........", //
                "P.....##", //
                "##~~~~##", //
                "########"};
    scene.run(90, right);
    EXPECT_EQ(scene.player().box.right(), 6 * tile_size);
    scene.run(1, right_jump);
    scene.run(60, right);
    EXPECT_EQ(scene.player().box.bottom(), tile_size);
}

TEST(Ice, HasAFifthOfTheGripUntilTheFirstTickOnOtherGround) {
    Scene scene{"P...........", //
                "___#########"};
    scene.run(1);
    scene.run(10, right);
    EXPECT_FLOAT_EQ(scene.player().velocity.x, 42);
    scene.run(1, right_jump);
    ASSERT_TRUE(scene.run_until(Event::land, right_jump));
    scene.run(1);
    EXPECT_EQ(scene.player().velocity.x, 255);
}

TEST(Brick, BreaksOverTheHeadAndHitsEvenAStunnedEnemyOnIt) {
    Scene scene{{".s.", //
                 "BBB", //
                 "...", //
                 ".P.", //
                 "###"},
                {.legend = {{'s', "shell speed=0"}}}};
    const Rect start = scene.player().box;
    scene.drop_player_on();
    scene.player().box = start;
    scene.player().velocity = {};
    scene.run(2);
    ASSERT_TRUE(scene.run_until(Event::smash, jump));
    EXPECT_EQ(scene.tile_at(1, 1), Tile::air);
    EXPECT_EQ(scene.tile_at(0, 1), Tile::brick);
    EXPECT_FALSE(scene.alive());
}

Scene in_a_shaft(const std::string& tuning) {
    std::vector<std::string> rows(14, "#...#");
    rows.insert(rows.end(), {"#P..#", "#####"});
    return {rows, {.tuning = "[player]\n" + tuning}};
}

TEST(WallJump, ClimbsAShaftThreeTilesWideAndIsOffByDefault) {
    for (const bool is_on : {true, false}) {
        Scene scene = in_a_shaft(is_on ? "wall_jump = true" : "");
        scene.run(2);
        for (int kick = 0; kick < 6; ++kick) {
            scene.run(24, {kick % 2 == 1, kick % 2 == 0, true});
            scene.run(1, {kick % 2 == 1, kick % 2 == 0});
        }
        EXPECT_EQ(scene.player().box.y < 0, is_on);
    }
}

TEST(WallJump, NeedsContactPushesAwayAndHasFullHeightEvenWhileRising) {
    Scene scene = in_a_shaft("wall_jump = true");
    scene.run(2);
    scene.run(5, jump);
    scene.run(1);
    Scene apart = scene;
    apart.run(1, jump);
    EXPECT_EQ(apart.count(Event::wall_jump), 0);

    scene.run(5, left);
    ASSERT_LT(scene.player().velocity.y, 0);
    EXPECT_EQ(rise_with(scene, jump), full_jump);
    scene.run(1, {.left = true, .jump = true});
    EXPECT_EQ(scene.count(Event::wall_jump), 1);
    EXPECT_EQ(scene.player().velocity.x, 270);
}

TEST(WallJump, PressingIntoAWallSlowsTheFall) {
    Scene scene = in_a_shaft("wall_jump = true");
    scene.player().box.y = 0;
    scene.run(40, left);
    EXPECT_EQ(scene.mode(), "slide");
    EXPECT_EQ(scene.player().velocity.y, 120);
}

TEST(AirJumps, AreFullJumpsAndComeBackOnLanding) {
    Scene scene{{"P", //
                 "#"},
                {.tuning = "[player]\nair_jumps = 2"}};
    for (const int jumps : {3, 6}) {
        scene.run(120);
        for (int press = 0; press < 5; ++press) {
            if (press == 2) {
                EXPECT_EQ(rise_with(scene, jump), full_jump);
            }
            scene.run(3, jump);
            scene.run(1);
        }
        EXPECT_EQ(scene.count(Event::jump), jumps);
    }
}

TEST(Hearts, AHurtTakesOneKnocksBackAndProtectsForNinetyTicks) {
    Scene scene{{"P", //
                 "^", //
                 "#"},
                {.tuning = "[player]\nhearts = 3"}};
    ASSERT_TRUE(scene.run_until(Event::hurt));
    const int first = scene.tick();
    EXPECT_LT(scene.player().velocity.x, 0);
    EXPECT_EQ(scene.player().health, 2);
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_EQ(scene.tick(), first + 91);
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_EQ(scene.lives(), 4);
    scene.run(46);
    EXPECT_EQ(scene.player().health, 3);
}

TEST(Water, FillsABrokenBrickAndLetsThePlayerDropThroughAPlatform) {
    Scene scene{"~~~", "~B~", "~P~", "~=~", "~~~", "###"};
    scene.run(2);
    ASSERT_TRUE(scene.run_until(Event::smash, jump));
    EXPECT_EQ(scene.tile_at(1, 1), Tile::water);
    scene.run(60);
    scene.run(90, {.jump = true, .down = true});
    EXPECT_EQ(scene.player().box.bottom(), 5 * tile_size);
}

} // namespace
} // namespace ledgehop::test
