#include <gtest/gtest.h>
#include <ledgehop/math.hpp>
#include <ledgehop/testkit.hpp>

#include <algorithm>

using namespace ledgehop;

namespace {

/// The player has jumped from a ledge and caught the vine.
Scene on_the_vine(const std::string& vine = "vine", char obstacle = '.') {
    std::vector<std::string> rows(20, std::string(40, '.'));
    rows[0][18] = 'v';
    rows[6][13] = 'P';
    rows[7].replace(0, 16, 16, '#');
    for (std::string& row : rows)
        row[20] = obstacle;
    Scene scene{rows, {.legend = {{'v', vine}}}};
    scene.run(16, {.right = true});
    EXPECT_TRUE(
        scene.run_until([&] { return scene.held_by() == 1; }, {.right = true, .jump = true}, 60));
    return scene;
}

/// How far right of the vine's root the player gets in three seconds.
int widest_swing(Scene scene, bool pumps) {
    int widest = 0;
    for (int tick = 0; tick < 180; ++tick) {
        const float speed = scene.player().velocity.x;
        scene.run(1, {.left = pumps && speed < 0, .right = pumps && speed >= 0});
        widest = std::max(widest, scene.player().box.center().x - scene.enemy().box.center().x);
    }
    return widest;
}

} // namespace

TEST(Vine, CatchesAPlayerInTheAirButNotOneWhoWalksPast) {
    EXPECT_EQ(on_the_vine().pose(), "hang");
    Scene scene{"..e...", "......", "P.....", "######"};
    scene.run(40, {.right = true});
    EXPECT_TRUE(scene.sounds().empty());
    EXPECT_GT(scene.player().box.x, 3 * tile_size);
}

TEST(Vine, ComesToRestUnlessItIsPumped) {
    Scene scene = on_the_vine();
    scene.run(60, {.down = true});
    scene.run(3000);
    EXPECT_LT(widest_swing(scene, false), 4);
    EXPECT_GT(widest_swing(scene, true), 100);
}

TEST(Vine, JumpLetsGoWithTheSpeedOfTheSwing) {
    Scene scene = on_the_vine();
    scene.run(2, {.right = true});
    const float speed = scene.player().velocity.x;
    ASSERT_GT(speed, 200);
    scene.run(1, {.right = true, .jump = true});
    EXPECT_NEAR(scene.player().velocity.x, speed, 60);
    EXPECT_LE(scene.player().velocity.y, -400);
    scene.run(20, {.right = true});
    EXPECT_EQ(scene.held_by(), 0U);
}

TEST(Vine, AJumpFromRestGoesAtARunInTheDirectionThatIsHeld) {
    Scene scene = on_the_vine();
    scene.run(3000);
    scene.run(1, {.left = true, .jump = true});
    EXPECT_NEAR(scene.player().velocity.x, -270, 1);
}

TEST(Vine, ClimbsOnlyBetweenItsEnds) {
    Scene scene = on_the_vine();
    scene.run(2000, {.down = true});
    EXPECT_EQ(scene.player().box.center().y - 28, 5 * tile_size - 16);
    scene.run(2000, {.up = true});
    EXPECT_EQ(scene.player().box.center().y - 28, 48);
}

TEST(Vine, NeverSwingsOverItsRoot) {
    Scene scene = on_the_vine();
    scene.run(60, {.up = true});
    for (int tick = 0; tick < 600; ++tick) {
        const float speed = scene.player().velocity.x;
        scene.run(1, {.left = speed < 0, .right = speed >= 0});
        ASSERT_GT(scene.player().box.center().y - 28, 0);
    }
}

TEST(Vine, ReboundsFromAWallWithThePlayerStillOnIt) {
    Scene scene = on_the_vine("vine length=16", '#');
    ASSERT_TRUE(scene.run_until([&] { return scene.player().box.right() == 20 * tile_size; },
                                {.right = true}));
    scene.run(15);
    EXPECT_EQ(scene.held_by(), 1U);
    EXPECT_LT(scene.player().box.right(), 20 * tile_size);
}

TEST(Vine, IsDrawnFromItsRootWithLeavesThatTurnWithIt) {
    Scene scene = on_the_vine();
    scene.run(15, {.right = true});
    EXPECT_EQ(scene.drawings("line").at(0).from, (Point{18 * tile_size + 16, 0}));
    const SceneDrawing stem = scene.drawings("line").at(0);
    ASSERT_GT(stem.to.x, stem.from.x + 4);
    EXPECT_LT(
        distance(stem.to,
                 stem.from + to_point(direction(0.25F + scene.drawings("frame").at(0).turns) * 16)),
        3);
}
