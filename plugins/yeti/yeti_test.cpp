#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace ledgehop;

namespace {

/// The boss is enemy 1.
struct YetiFight : Scene {
    explicit YetiFight(int phase)
        : Scene{{"######################", "......................", "......................",
                 "......................", "......................", "......................",
                 "......................", "......................", "...................X..",
                 "......P.t.............", "______________________"},
                {.legend = {{'X', "yeti first_phase=" + std::to_string(phase)},
                            {'t', "tongue given=true"}}}} {}

    [[nodiscard]] bool reaches(const std::string& animation) {
        return run_until([&] { return enemy().animation == animation; });
    }

    /// For how many ticks on end, within the next `span`, can `dodge` be begun and escape unhurt?
    [[nodiscard]] int window(int span, const std::function<void(Scene&)>& dodge) const {
        int longest = 0;
        for (int delay = 0, streak = 0; delay < span; ++delay) {
            Scene trial = *this;
            trial.run(delay);
            dodge(trial);
            trial.run(std::max(0, tick() + span - trial.tick()));
            streak = trial.count(Event::hurt) == 0 ? streak + 1 : 0;
            longest = std::max(longest, streak);
        }
        return longest;
    }

    [[nodiscard]] bool hurts_an_idler(int span) const {
        Scene trial = *this;
        return trial.run_until(Event::hurt, {}, span);
    }

    /// Keeps the player out of harm's way, outside the arena, until `done`.
    [[nodiscard]] bool hide_until(const std::function<bool()>& done) {
        return run_until([&] {
            player().box.y = -400;
            player().velocity = {};
            return done();
        });
    }
};

} // namespace

TEST(Yeti, SleepsUntilThePlayerIsInItsArena) {
    Scene scene{"..#.......", //
                "..#.......", //
                "P.#.....e.", //
                "##########"};
    scene.run(300);
    EXPECT_EQ(scene.enemy().animation, "sleep");
    scene.player().box.x = 3 * tile_size;
    scene.run(30);
    EXPECT_NE(scene.enemy().animation, "sleep");
}

TEST(Yeti, MakesItsPhasesAttacksAndIsThenWinded) {
    const std::vector<std::vector<std::string>> rounds{{"howl", "hurl", "hurl", "slide", "pant"},
                                                       {"howl", "hurl", "pound", "slide", "pant"},
                                                       {"howl", "pound", "hurl", "slide", "pant"}};
    for (int phase = 1; const std::vector<std::string>& round : rounds) {
        YetiFight fight{phase++};
        fight.run(1);
        ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
        std::vector<std::string> sounds = fight.sounds();
        std::erase(sounds, "burst");
        std::erase(sounds, "shatter");
        EXPECT_EQ(std::erase(sounds, "grunt"), 3U); // one for each wind-up
        EXPECT_EQ(sounds, round);
    }
}

TEST(Yeti, LeavesEightTicksOrMoreToJumpASnowballOrStepFromUnderAnIcicle) {
    const YetiFight bowl{1};
    ASSERT_TRUE(bowl.hurts_an_idler(170));
    EXPECT_GE(bowl.window(170, [](Scene& trial) { trial.run(45, {.jump = true}); }), 8);

    const YetiFight pound{3};
    ASSERT_TRUE(pound.hurts_an_idler(135));
    EXPECT_GE(pound.window(135, [](Scene& trial) { trial.run(25, {.left = true}); }), 8);
}

TEST(Yeti, RollsASnowballThatTakesAnAirJumpAndThenSlides) {
    YetiFight fight{3};
    const Rect stand = fight.player().box;
    fight.run(1);
    ASSERT_TRUE(fight.hide_until(
        [&] { return !fight.enemies("snowball").empty() && fight.enemies("hailspike").empty(); }));
    fight.player().box = stand;
    ASSERT_TRUE(fight.hurts_an_idler(130));
    EXPECT_GE(fight.window(130,
                           [](Scene& trial) {
                               trial.run(22, {.jump = true});
                               trial.run(2);
                               trial.run(30, {.jump = true});
                           }),
              8);

    ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().animation == "slide"; }));
    fight.player().box = stand;
    ASSERT_TRUE(fight.hurts_an_idler(85));
    EXPECT_GE(fight.window(85, [](Scene& trial) { trial.run(45, {.jump = true}); }), 8);
}

TEST(Yeti, CollapsesHarmlesslyForTwoSecondsBeforeTheStageIsCleared) {
    YetiFight fight{3};
    for (int stomp = 0; stomp < 2; ++stomp) {
        fight.run(1);
        ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
        fight.drop_player_on();
    }
    EXPECT_EQ(fight.sounds().back(), "collapse");
    fight.run(115);
    EXPECT_FALSE(fight.enemy().harmful);
    EXPECT_FALSE(fight.cleared());
    fight.run(5);
    EXPECT_TRUE(fight.cleared());
}

TEST(Yeti, StartsAfreshAfterADeath) {
    YetiFight fight{3};
    const SceneEnemy before = fight.enemy();
    const size_t bodies = fight.enemies().size();
    fight.run(1);
    ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
    fight.drop_player_on();
    ASSERT_EQ(fight.enemy().health, before.health - 1);
    ASSERT_TRUE(fight.run_until([&] { return fight.deaths() == 1; }));
    ASSERT_TRUE(fight.run_until([&] { return fight.enemy().health == before.health; }));
    EXPECT_EQ(fight.enemy().box, before.box);
    EXPECT_EQ(fight.enemies().size(), bodies);
}

TEST(Yeti, SnoresUnderADriftAndBurstsOutUnderItsNameCard) {
    Scene scene{"..#.......", //
                "..#.......", //
                "P.#.....e.", //
                "##########"};
    scene.run(10);
    EXPECT_EQ(scene.drawings("frame").size(), 4U); // the drift, and three snores
    EXPECT_TRUE(scene.drawings("text").empty());
    EXPECT_TRUE(scene.effects().empty());

    scene.player().box.x = 3 * tile_size;
    scene.run(20);
    EXPECT_EQ(std::ranges::count(scene.effects(), "shake"), 1);
    EXPECT_EQ(scene.drawings("frame").size(), 9U); // flying snow
    ASSERT_EQ(scene.drawings("text").size(), 2U);
    EXPECT_EQ(scene.drawings("text").front().text, "The Yeti");
}

TEST(Yeti, ItsNameCardLeavesWhileTheFightGoesOn) {
    YetiFight fight{1};
    fight.run(1);
    EXPECT_TRUE(fight.hide_until([&] { return fight.drawings("text").empty(); }));
    EXPECT_GT(std::ranges::count(fight.sounds(), "hurl"), 0);
}

TEST(Yeti, InDefeatItPoundsTheFloorAndIsBuried) {
    YetiFight fight{3};
    for (int stomp = 0; stomp < 2; ++stomp) {
        fight.run(1);
        ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
        fight.drop_player_on();
    }
    const Rect fallen = fight.enemy().box;
    ASSERT_TRUE(fight.reaches("fists"));
    ASSERT_TRUE(fight.run_until([&] { return fight.drawings("frame").size() >= 9; }));
    EXPECT_NE(fight.enemy().animation, "surrender");
    ASSERT_TRUE(fight.reaches("surrender"));
    EXPECT_EQ(fight.effects().back(), "shake");
    EXPECT_EQ(fight.enemy().box, fallen);
    EXPECT_TRUE(fight.enemies("hailspike").empty());
    EXPECT_FALSE(fight.cleared());
}

TEST(Hailspike, HangsFromAVaultUntilItFalls) {
    Scene scene{{"....................##", "######################", "....................##",
                 "......................", "......................", "......................",
                 "......................", ".P..................X.", "######################"},
                {.legend = {{'X', "yeti first_phase=3"}}}};
    ASSERT_TRUE(scene.run_until([&] { return !scene.enemies("hailspike").empty(); }));
    ASSERT_FALSE(scene.drawings("line").empty());
    EXPECT_NEAR(scene.drawings("line").front().from.y, 2 * tile_size, 1);
    scene.run(40);
    EXPECT_TRUE(scene.drawings("line").empty());
}
