#include "support/games.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace ledgehop::test {
namespace {

/// Holds the keys for that long and then lets go, until the player lands.
int height_of_jump(Scene scene, int ticks_held, Input keys = jump) {
    const int floor = scene.player().box.y;
    int highest = floor;
    for (int tick = 0; tick == 0 || scene.player().velocity.y < 0; ++tick) {
        keys.jump = tick < ticks_held;
        scene.run(1, keys);
        highest = std::min(highest, scene.player().box.y);
    }
    return floor - highest;
}

Scene settled(Scene scene) {
    scene.run(2);
    return scene;
}

TEST(Player, AFullJumpRises129PixelsAndATap38) {
    const Scene scene = settled({"P..", "###"});
    EXPECT_EQ(height_of_jump(scene, 60), 129);
    EXPECT_EQ(height_of_jump(scene, 1), 38);
}

TEST(Player, AShortHopWhilePressingIntoAStepIsAsHighAsInTheOpen) {
    Scene at_step = settled({"P#.", "###"});
    at_step.run(10, right);
    for (int held = 1; held < 12; ++held)
        EXPECT_EQ(height_of_jump(at_step, held, right),
                  height_of_jump(settled({"P..", "###"}), held));
}

TEST(Player, HoldingJumpDoesNotJumpAgain) {
    Scene scene = settled({"P", "#"});
    scene.run(200, jump);
    EXPECT_EQ(scene.count(Event::jump), 1);
}

TEST(Player, LeftAndRightTogetherAreLikeNeither) {
    Scene both = settled({"P........", "#########"});
    both.run(15, right);
    Scene neither = both;
    both.run(10, {.left = true, .right = true});
    neither.run(10);
    EXPECT_EQ(both.player(), neither.player());
}

/// At the end of the tick on which it has walked off a ledge.
Scene just_off_a_ledge(const std::string& tuning = "") {
    Scene scene = settled({{"P.......", "#.......", "........", "........", "........", "########"},
                           {.tuning = tuning}});
    EXPECT_TRUE(scene.run_until([&] { return !scene.player().on_ground; }, right));
    return scene;
}

TEST(Player, AJumpFiresInsideTheCoyoteWindowAndNotOutsideIt) {
    for (const int window : {0, 1, 6}) {
        for (int wait = 0; wait < 9; ++wait) {
            Scene scene = just_off_a_ledge("[player]\ncoyote_ticks = " + std::to_string(window));
            scene.run(wait);
            scene.run(1, jump);
            EXPECT_EQ(scene.count(Event::jump), wait < window ? 1 : 0) << wait << " of " << window;
        }
    }
}

TEST(Player, AJumpGivesNoCoyoteTime) {
    Scene scene = settled({"P", "#"});
    scene.run(1, jump);
    scene.run(1);
    scene.run(3, jump);
    EXPECT_EQ(scene.count(Event::jump), 1);
}

TEST(Player, AJumpPressedJustBeforeLandingFiresAfterWalkingOffALedge) {
    Scene fall = just_off_a_ledge();
    const int left_at = fall.tick();
    ASSERT_TRUE(fall.run_until(Event::land));
    for (int early = 0; early < 9; ++early) {
        Scene scene = just_off_a_ledge();
        scene.run(fall.tick() - left_at - early);
        scene.run(12, jump);
        EXPECT_EQ(scene.count(Event::jump), early < 6 ? 1 : 0) << early;
    }
}

TEST(Player, ABufferedTapIsCutOnTheTickThatItFires) {
    Scene scene{"P", "#"};
    scene.run(1, jump);                      // Not yet on the ground.
    EXPECT_EQ(height_of_jump(scene, 0), 30); // (303 + 276 + ... + 6) / 60 = 30.9
}

TEST(Player, KeepsNoSpeedAgainstAWallAndReportsItOnEveryTick) {
    Scene scene = settled({"P#", "##"});
    ASSERT_TRUE(scene.run_until(Event::wall, right));
    scene.run(20, right);
    EXPECT_EQ(scene.count(Event::wall), 21);
    EXPECT_EQ(scene.player().velocity.x, 0);
    EXPECT_EQ(scene.player().remainder.x, 0);
}

TEST(Player, LosesNoSpeedOverTwoThousandFloorSeams) {
    Scene scene = settled({{"P" + std::string(2010, '.'), std::string(2011, '#')}, {}});
    scene.run(20, right);
    const auto snagged = [&] {
        return scene.player().velocity.x != 270 || !scene.player().on_ground;
    };
    EXPECT_FALSE(scene.run_until(snagged, right, 14'250));
    EXPECT_GT(scene.player().box.x, 2000 * 32);
}

TEST(Player, PassesATilesExactCornerWithoutSnagging) {
    Scene scene{"P...", "....", ".#..", "....", "####"};
    scene.player().box = {8, 34, 24, 30}; // Its bottom right corner is the tile's top left.
    scene.player().velocity = {270, 0};
    scene.run(1, right);
    EXPECT_EQ(scene.player().box.x, 12);
    EXPECT_EQ(scene.player().velocity.x, 270);
    EXPECT_EQ(scene.count(Event::wall), 0);
}

/// Jumps straight up from `x` under that ceiling, whose underside is at y = 32.
Scene jump_under(const char* ceiling, int x, float vx = 0, const char* below = "....") {
    Scene scene = settled({ceiling, below, "P...", "####"});
    scene.player().box.x = x;
    scene.player().box.y = 34;
    scene.player().velocity = {vx, -600};
    scene.run(1);
    return scene;
}

TEST(CornerNudge, TakesTheSmallestShiftUpToSixPixelsAndFinishesTheMove) {
    for (int overlap = 1; overlap <= 8; ++overlap) {
        Scene to_right = jump_under(".#..", 64 - overlap);
        Scene to_left = jump_under(".#..", 8 + overlap);
        const bool clears = overlap <= 6;
        EXPECT_EQ(to_right.player().box.x, clears ? 64 : 64 - overlap);
        EXPECT_EQ(to_left.player().box.x, clears ? 8 : 8 + overlap);
        EXPECT_EQ(to_right.player().box.y, clears ? 25 : 32);
        EXPECT_EQ(to_right.player().velocity.y, clears ? -573 : 0);
        EXPECT_EQ(to_right.count(Event::ceiling), clears ? 0 : 1);
    }
}

TEST(CornerNudge, NeverShiftsAgainstTheDirectionOfMotion) {
    EXPECT_EQ(jump_under(".#..", 61, -30).count(Event::ceiling), 1);
    EXPECT_EQ(jump_under(".#..", 61, 30).count(Event::nudge), 1);
}

TEST(CornerNudge, NeverShiftsIntoAWall) {
    // The gap above is free, but a wall stands beside the head.
    Scene scene = jump_under("#...", 8, 0, ".#..");
    EXPECT_EQ(scene.player().box.x, 8);
    EXPECT_EQ(scene.count(Event::ceiling), 1);
}

TEST(CornerNudge, CanBeTunedOff) {
    Scene scene{{".#..", "....", "P...", "####"}, {.tuning = "[player]\ncorner_nudge = 0"}};
    scene.player().box.x = 63;
    scene.run(2);
    scene.run(10, jump);
    EXPECT_EQ(scene.count(Event::ceiling), 1);
}

} // namespace
} // namespace ledgehop::test
