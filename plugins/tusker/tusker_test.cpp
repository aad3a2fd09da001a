#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace ledgehop;

namespace {

/// The boss is enemy 1.
struct TuskerFight : Scene {
    explicit TuskerFight(int phase)
        : Scene{{"......................", "..................X...", ".......Pt.............",
                 "######################"},
                {.legend = {{'X', "tusker first_phase=" + std::to_string(phase)},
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

    /// From beside the boss, on the side of the arena's middle.
    void lash() {
        const Rect boss = enemy().box;
        player().facing = boss.x < 300 ? Facing::left : Facing::right;
        player().box.x = boss.center().x - 120 * player().facing;
        player().box.y = boss.bottom() - player().box.h;
        run(10, {.action = true});
    }
};

} // namespace

TEST(Tusker, SleepsUntilThePlayerIsInItsArena) {
    Scene scene{"..#.......", //
                "P.#.....e.", //
                "##########"};
    scene.run(300);
    EXPECT_EQ(scene.enemy().animation, "sleep");
    scene.player().box.x = 3 * tile_size;
    scene.run(30);
    EXPECT_NE(scene.enemy().animation, "sleep");
}

TEST(Tusker, IsStunnedByAWallWhichShakesAcornsDown) {
    TuskerFight fight{1};
    ASSERT_TRUE(fight.reaches("paw"));
    ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
    EXPECT_EQ(fight.enemy().box.x, 0);
    EXPECT_FALSE(fight.enemy().harmful);
    EXPECT_EQ(fight.enemies("acorn").size(), 2U);
}

TEST(Tusker, TurnsAtTheFirstWallInTheSecondPhase) {
    TuskerFight fight{2};
    ASSERT_TRUE(fight.reaches("paw"));
    ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
    EXPECT_EQ(fight.enemy().box.right(), 22 * tile_size);
}

TEST(Tusker, KeepsItsBristlesUpInTheThirdPhaseUntilTheTongueStrikes) {
    TuskerFight fight{3};
    ASSERT_TRUE(fight.reaches("crouch"));
    ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().animation == "bristle"; }));
    EXPECT_FALSE(fight.enemy().stompable);
    fight.lash();
    EXPECT_TRUE(fight.enemy().stompable);
}

TEST(Tusker, LeavesEightTicksOrMoreToDodge) {
    const TuskerFight charge{1};
    ASSERT_TRUE(charge.hurts_an_idler(170));
    EXPECT_GE(charge.window(170, [](Scene& trial) { trial.run(45, {.jump = true}); }), 8);

    const TuskerFight pounce{3};
    ASSERT_TRUE(pounce.hurts_an_idler(130));
    EXPECT_GE(pounce.window(130, [](Scene& trial) { trial.run(30, {.left = true}); }), 8);
}

TEST(Tusker, CollapsesHarmlesslyForTwoSecondsBeforeTheStageIsCleared) {
    TuskerFight fight{3};
    for (int stomp = 0; stomp < 2; ++stomp) {
        fight.run(1);
        ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().animation == "bristle"; }));
        fight.lash();
        fight.drop_player_on();
    }
    EXPECT_EQ(fight.sounds().back(), "collapse");
    fight.run(115);
    EXPECT_FALSE(fight.enemy().harmful);
    EXPECT_FALSE(fight.cleared());
    fight.run(5);
    EXPECT_TRUE(fight.cleared());
}

TEST(Tusker, StartsAfreshAfterADeath) {
    TuskerFight fight{3};
    const SceneEnemy before = fight.enemy();
    const size_t bodies = fight.enemies().size();
    fight.run(1);
    ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().animation == "bristle"; }));
    fight.lash();
    fight.drop_player_on();
    ASSERT_EQ(fight.enemy().health, before.health - 1);
    ASSERT_TRUE(fight.run_until([&] { return fight.deaths() == 1; }));
    ASSERT_TRUE(fight.run_until([&] { return fight.enemy().health == before.health; }));
    EXPECT_EQ(fight.enemy().box, before.box);
    EXPECT_EQ(fight.enemies().size(), bodies);
}

TEST(Tusker, SnoresUnderALeafPileThatBurstsAsItWakes) {
    Scene scene{"..#.......", //
                "P.#.....e.", //
                "##########"};
    scene.run(100);
    EXPECT_EQ(scene.sounds().back(), "snore");
    EXPECT_EQ(scene.drawings("frame").size(), 1U);
    EXPECT_TRUE(scene.drawings("text").empty());
    scene.player().box.x = 3 * tile_size;
    scene.run(20);
    EXPECT_EQ(std::ranges::count(scene.sounds(), "roar"), 1);
    EXPECT_EQ(std::ranges::count(scene.effects(), "shake"), 1);
    EXPECT_GT(scene.drawings("frame").size(), 10U) << "a cloud of leaves";
}

TEST(Tusker, ShowsItsNameForAWhileAfterWaking) {
    TuskerFight fight{1};
    fight.run(30);
    ASSERT_FALSE(fight.drawings("text").empty());
    EXPECT_EQ(fight.drawings("text").front().text, "Old Tusker");
    ASSERT_TRUE(fight.hide_until([&] { return fight.tick() > 160; }));
    EXPECT_TRUE(fight.drawings("text").empty());
}

TEST(Tusker, SomersaultsOntoItsBackWhenBeaten) {
    TuskerFight fight{3};
    for (int stomp = 0; stomp < 2; ++stomp) {
        fight.run(1);
        ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().animation == "bristle"; }));
        fight.lash();
        fight.drop_player_on();
    }
    const Rect box = fight.enemy().box;
    fight.run(56);
    EXPECT_TRUE(fight.enemy().hidden);
    EXPECT_LT(fight.drawings("frame").back().from.y, box.y - tile_size);
    ASSERT_TRUE(fight.reaches("belly_up"));
    EXPECT_FALSE(fight.enemy().hidden);
    EXPECT_EQ(fight.enemy().box, box);
    EXPECT_FALSE(fight.cleared());
}
