#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

#include <algorithm>

using namespace ledgehop;

namespace {

/// The player has just shot at the body with id 2.
Scene frost_shot_at(const std::string& victim) {
    Scene scene{{"..............", //
                 "..............", //
                 "fP...v........", //
                 "##############"},
                {.legend = {{'f', "frost given=true freeze=120"}, {'v', victim}}}};
    scene.run(2);
    scene.run(20, {.action = true});
    return scene;
}

} // namespace

TEST(Frost, DoesNothingUntilItIsTakenAndIsKeptPastACheckpoint) {
    Scene scene{{"P.f.C.......", "############"}, {.legend = {{'f', "frost"}}}};
    scene.run(1, {.action = true});
    EXPECT_TRUE(scene.enemies("snowflake").empty());
    scene.run(45, {.right = true});
    scene.run(1, {.retry = true});
    scene.run(60);
    scene.run(1, {.action = true});
    EXPECT_EQ(scene.enemies("snowflake").size(), 1U);
}

TEST(Frost, TurnsAnEnemyOfAnyKindIntoASafePlatform) {
    for (const char* kind : {"walker", "spiny", "shell", "bomb", "ghost", "turret", "charger"}) {
        SCOPED_TRACE(kind);
        Scene scene = frost_shot_at(kind);
        ASSERT_NE(scene.held_by(2), 0U);
        const Rect box = scene.enemy(2).box;
        scene.player().box = scene.player().box.moved(box.x - scene.player().box.x, -60);
        scene.run(40);
        EXPECT_EQ(scene.on(), 2U);
        EXPECT_EQ(scene.enemy(2).box, box);
        EXPECT_EQ(scene.count(Event::hurt) + scene.count(Event::stomp), 0);
    }
}

TEST(Frost, DrawsIceAllRoundTheVictim) {
    for (const char* kind : {"walker", "spiny", "ghost"}) {
        const Scene scene = frost_shot_at(kind);
        const Rect box = scene.enemy(2).box;
        const SceneDrawing ice = scene.drawings("fill").at(0);
        EXPECT_EQ(ice.from, (Point{box.x - 4, box.y - 2}));
        EXPECT_EQ(ice.to, (Point{box.right() + 4, box.bottom() + 2}));
    }
}

TEST(Frost, CracksBeforeItThawsAndThenTheEnemyGoesOn) {
    Scene scene = frost_shot_at("walker");
    EXPECT_EQ(std::ranges::count(scene.sounds(), "crack"), 0);
    scene.run(100);
    ASSERT_NE(scene.held_by(2), 0U);
    EXPECT_EQ(std::ranges::count(scene.sounds(), "crack"), 3);
    const int x = scene.enemy(2).box.x;
    scene.run(30);
    EXPECT_LT(scene.enemy(2).box.x, x);
    EXPECT_TRUE(scene.enemies("snowflake").empty());
}

TEST(Frost, ASecondShotStartsTheTimeAgain) {
    Scene scene = frost_shot_at("walker");
    const Rect box = scene.enemy(2).box;
    scene.run(60);
    scene.run(30, {.action = true});
    EXPECT_EQ(scene.enemies("snowflake").size(), 1U);
    scene.run(80);
    EXPECT_EQ(scene.enemy(2).box, box);
}

TEST(Frost, FreezesAnEnemyAtAnyDistanceAndSpeed) {
    for (const char* speed : {"480", "1200"})
        for (std::size_t gap = 0; gap < 10; ++gap) {
            Scene scene{{"fP" + std::string(gap, '.') + "w", std::string(gap + 3, '#')},
                        {.legend = {{'f', std::string{"frost given=true speed="} + speed},
                                    {'w', "walker speed=0"}}}};
            scene.run(50, {.action = true});
            EXPECT_NE(scene.held_by(2), 0U) << speed << " " << gap;
        }
}

TEST(Frost, TheIceShattersWhenItsVictimIsDefeated) {
    Scene scene{{"fP...w.x", "########"},
                {.legend = {{'f', "frost given=true"},
                            {'w', "walker speed=0"},
                            {'x', "bomb speed=0 fuse=10 radius=80"}}}};
    scene.run(20, {.action = true});
    ASSERT_NE(scene.held_by(2), 0U);
    scene.drop_player_on(3);
    scene.player().box.x = 0;
    scene.run(20);
    EXPECT_FALSE(scene.alive(2));
    EXPECT_TRUE(scene.enemies("snowflake").empty());
    EXPECT_EQ(std::ranges::count(scene.sounds(), "shatter"), 1);
}

TEST(Frost, PassesADeviceAndShattersOnABoss) {
    EXPECT_EQ(frost_shot_at("crate").held_by(2), 0U);
    EXPECT_EQ(frost_shot_at("gem").enemies("snowflake").size(), 1U);
    const Scene scene = frost_shot_at("boss");
    EXPECT_EQ(scene.held_by(2), 0U);
    EXPECT_EQ(std::ranges::count(scene.sounds(), "shatter"), 1);
}
