#include <gtest/gtest.h>
#include <ledgehop/testkit.hpp>

#include <algorithm>

using namespace ledgehop;

namespace {

/// A wide floor under an open sky, with the player at rest.
Scene dash_field(const std::string& dash = "dash given=true") {
    Scene scene{{"dP..............................................", //
                 "################################################"},
                {.legend = {{'d', dash}}}};
    scene.run(2);
    return scene;
}

long dashes_in(const Scene& scene) {
    return std::ranges::count(scene.sounds(), "whoosh");
}

} // namespace

TEST(Dash, DoesNothingUntilItIsTaken) {
    Scene scene = dash_field("dash");
    scene.run(1, {.action = true});
    EXPECT_EQ(dashes_in(scene), 0);
    scene.run(20, {.left = true});
    scene.run(1, {.action = true});
    EXPECT_EQ(dashes_in(scene), 1);
    EXPECT_EQ(scene.pose(), "dash");
}

TEST(Dash, GoesLevelThroughTheAirAndThenBrakesToARun) {
    Scene scene = dash_field();
    scene.run(12, {.jump = true});
    scene.run(1, {.action = true});
    const Rect from = scene.player().box;
    scene.run(3);
    scene.run(7, {.left = true});
    EXPECT_EQ(scene.player().box, from.moved(120, 0));
    EXPECT_EQ(scene.player().velocity, (Vec2{270, 0}));
    EXPECT_EQ(scene.pose(), "");
}

TEST(Dash, GoesAsFarOnADiagonal) {
    Scene scene = dash_field();
    scene.run(1, {.right = true, .up = true, .action = true});
    const Rect from = scene.player().box;
    scene.run(10);
    EXPECT_NEAR(scene.player().box.x - from.x, 84.85, 1); // 120 px along the diagonal
    EXPECT_NEAR(from.y - scene.player().box.y, 84.85, 1);
}

TEST(Dash, TakesADirectionThatComesJustAfterThePress) {
    Scene scene = dash_field();
    scene.run(2, {.action = true});
    scene.run(2, {.up = true});
    EXPECT_EQ(scene.player().velocity, (Vec2{0, -720}));
}

TEST(Dash, EndsAsUsualIfAnotherPowerUpIsTakenOnTheWay) {
    Scene scene{{"dP.m......", "##########"},
                {.legend = {{'d', "dash given=true"}, {'m', "ember"}}}};
    scene.run(2);
    scene.run(11, {.action = true});
    EXPECT_FALSE(scene.enemy(1).box.overlaps(scene.player().box));
    EXPECT_EQ(scene.player().velocity.x, 270);
}

TEST(Dash, WorksOnceInTheAirAndAgainAfterLanding) {
    Scene scene = dash_field();
    scene.run(12, {.jump = true});
    scene.run(1, {.up = true, .action = true});
    scene.run(24);
    scene.run(1, {.action = true});
    EXPECT_EQ(dashes_in(scene), 1);
    EXPECT_NE(scene.tint(0), LH_WHITE);
    ASSERT_TRUE(scene.run_until(Event::land));
    scene.run(1, {.action = true});
    EXPECT_EQ(dashes_in(scene), 2);
}

TEST(Dash, AJumpOutOfItIsFasterThanARunAndFallsAsUsual) {
    Scene scene = dash_field();
    scene.run(3, {.right = true, .action = true});
    scene.run(2, {.right = true, .jump = true});
    EXPECT_GT(scene.player().velocity.x, 400);
    EXPECT_LT(scene.player().velocity.x, 500);
    EXPECT_TRUE(scene.run_until(Event::land, {.right = true, .jump = true}, 50));
}

TEST(Dash, LeavesAfterImagesThatFade) {
    Scene scene = dash_field("dash given=true speed=1500 ticks=30");
    scene.run(30, {.action = true});
    EXPECT_GE(scene.drawings("frame").size(), 5U);
    scene.run(20);
    EXPECT_EQ(scene.drawings("frame").size(), 1U); // the badge
}

TEST(PowerUp, IsKeptOnlyPastACheckpoint) {
    for (const bool has_checkpoint : {false, true}) {
        Scene scene{has_checkpoint ? "P.e.C...." : "P.e......", "#########"};
        scene.run(45, {.right = true});
        scene.run(1, {.retry = true});
        scene.run(60);
        scene.run(1, {.action = true});
        EXPECT_EQ(dashes_in(scene), has_checkpoint ? 1 : 0);
    }
}

TEST(PowerUp, TakesTurnsWithEachOtherPickupForTheActionKey) {
    for (const auto& [rival, sound] :
         {std::pair{"tongue", "slurp"}, {"ember", "flare"}, {"frost", "chill"}}) {
        SCOPED_TRACE(rival);
        Scene scene{{"r..P..e..C....", //
                     "##############"},
                    {.legend = {{'r', std::string{rival} + " given=true"}}}};
        scene.run(70, {.right = true});
        scene.run(1, {.retry = true});
        scene.run(60);
        EXPECT_FALSE(scene.enemy(1).hidden);
        scene.run(1, {.action = true});
        EXPECT_EQ(dashes_in(scene), 1);
        EXPECT_EQ(std::ranges::count(scene.sounds(), sound), 0);

        scene.run(150, {.left = true});
        scene.run(1, {.action = true});
        EXPECT_EQ(dashes_in(scene), 1);
        EXPECT_EQ(std::ranges::count(scene.sounds(), sound), 1);
        EXPECT_FALSE(scene.enemy(2).hidden);
        EXPECT_EQ(scene.enemy(2).box.x / tile_size, 6);
    }
}

TEST(PowerUp, DoesNotTradePlacesOverAndOverWithAPickupBesideIt) {
    Scene scene{{"P.er", "####"}, {.legend = {{'r', "ember"}}}};
    scene.run(1);
    scene.player().box.x = 3 * tile_size - 12;
    scene.run(60);
    scene.run(1, {.action = true});
    EXPECT_EQ(scene.sounds(), (std::vector<std::string>{"gain", "gain", "flare"}));
}

TEST(PowerUp, KeepsAPressThatComesALittleEarly) {
    for (const int ticks_early : {4, 10}) {
        Scene scene = dash_field();
        scene.run(20 - ticks_early, {.action = true});
        scene.run(1);
        scene.run(30, {.action = true});
        EXPECT_EQ(dashes_in(scene), ticks_early == 4 ? 2 : 1);
    }
}

TEST(PowerUp, OnlyOneOfAKindIsCarried) {
    Scene scene{{"d.d.P.......", "############"}, {.legend = {{'d', "dash given=true"}}}};
    scene.run(5);
    scene.run(1, {.action = true});
    EXPECT_EQ(dashes_in(scene), 1);
    EXPECT_FALSE(scene.enemy(1).hidden);
}

TEST(PowerUp, OneThatIsAlonePublishesNothing) {
    Scene scene = dash_field();
    scene.run(10);
    EXPECT_THROW(static_cast<void>(scene.watched("action")), std::exception);
}

TEST(PowerUp, ABoxGivesItAgainAfterADeath) {
    Scene scene{{"....", ".b..", "....", ".P.C", "####"}, {.legend = {{'b', "box gives=ember"}}}};
    for (const long taken : {1, 2}) {
        scene.player().box.x = tile_size + 4;
        scene.run(2);
        scene.run(30, {.jump = true});
        ASSERT_EQ(scene.enemies("ember").size(), 1U);
        scene.player().box.y = 0;
        scene.run(2);
        EXPECT_EQ(std::ranges::count(scene.sounds(), "gain"), taken);
        scene.run(90, {.right = true});
        scene.run(1, {.retry = true});
        scene.run(60);
    }
}
