#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace ledgehop;

namespace {

/// The boss is enemy 1.
struct GeodeFight : Scene {
    explicit GeodeFight(int phase)
        : Scene{{"######################", "#....................#", "#....................#",
                 "#....................#", "#....................#", "#....................#",
                 "#....................#", "#....................#", "#....................#",
                 "#..........X.........#", "#P.t.................#", "######################"},
                {.legend = {{'X', "geode first_phase=" + std::to_string(phase)},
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

    /// Keeps the player out of harm's way, above the roof, until there is a nugget; then touches
    /// it.
    [[nodiscard]] bool crack() {
        run(1);
        return run_until([&] {
            const std::vector<SceneEnemy> nuggets = enemies("nugget");
            const bool is_waiting = !nuggets.empty() && nuggets.front().velocity.x == 0;
            player().box.x = is_waiting ? nuggets.front().box.x - 1 : 40;
            player().box.y = is_waiting ? nuggets.front().box.y : -100;
            player().velocity = {};
            return enemy().stompable && enemy().box.bottom() == 11 * tile_size;
        });
    }
};

} // namespace

TEST(Geode, SleepsUntilThePlayerIsInItsArena) {
    Scene scene{"..#.......", //
                "P.#.....e.", //
                "##########"};
    scene.run(300);
    EXPECT_EQ(scene.enemy().animation, "sleep");
    scene.player().box.x = 3 * tile_size;
    scene.run(30);
    EXPECT_NE(scene.enemy().animation, "sleep");
}

TEST(Geode, SnoresInItsBoulderAndShowsNoName) {
    Scene scene{"..#.......", //
                "P.#.....e.", //
                "##########"};
    scene.run(10);
    const std::vector<SceneDrawing> before = scene.drawings("frame");
    ASSERT_FALSE(before.empty());
    scene.run(10);
    EXPECT_LT(scene.drawings("frame").back().from.y, before.back().from.y);
    EXPECT_TRUE(scene.drawings("text").empty());
}

TEST(Geode, BreaksOutOfItsBoulderAndShowsItsNameForAWhile) {
    GeodeFight fight{1};
    fight.run(20);
    EXPECT_EQ(std::ranges::count(fight.effects(), "stars"), 1);
    EXPECT_GT(fight.drawings("frame").size(), 10U);
    EXPECT_EQ(fight.drawings("text").at(0).text, "The Geode");
    fight.run(40);
    EXPECT_LT(fight.drawings("frame").size(), 2U);
    ASSERT_TRUE(fight.crack());
    fight.run(100);
    EXPECT_TRUE(fight.drawings("text").empty());
}

TEST(Geode, ShinesAndThenShedsItsCrystalsWhenBeaten) {
    GeodeFight fight{3};
    for (int stomp = 0; stomp < 2; ++stomp) {
        ASSERT_TRUE(fight.crack());
        fight.drop_player_on();
    }
    fight.run(55);
    EXPECT_EQ(fight.drawings("line").size(), 7U);
    EXPECT_GE(std::ranges::count(fight.effects(), "sparks"), 5);
    fight.run(10);
    EXPECT_TRUE(fight.drawings("line").empty());
    EXPECT_GT(fight.drawings("frame").size(), 8U);
}

TEST(Geode, IsCrackedByANuggetInEveryPhase) {
    for (const int phase : {1, 2, 3}) {
        GeodeFight fight{phase};
        ASSERT_TRUE(fight.crack()) << phase;
        EXPECT_FALSE(fight.enemy().harmful);
        EXPECT_TRUE(fight.enemies("nugget").empty());
    }
}

TEST(Geode, ShrugsOffTheTongue) {
    GeodeFight fight{1};
    fight.player().box.x = fight.enemy().box.x - 150;
    fight.run(10, {.action = true});
    EXPECT_EQ(fight.sounds().back(), "clink");
    EXPECT_FALSE(fight.enemy().stompable);
}

TEST(Geode, LeavesEightTicksOrMoreToJumpALowRipple) {
    const GeodeFight fight{1};
    ASSERT_TRUE(fight.hurts_an_idler(190));
    EXPECT_GE(fight.window(190, [](Scene& trial) { trial.run(45, {.jump = true}); }), 8);
}

TEST(Geode, SendsRipplesThatTakeAWallJumpInTheSecondPhase) {
    const GeodeFight fight{2};
    EXPECT_EQ(fight.window(240, [](Scene& trial) { trial.run(45, {.jump = true}); }), 0);
    EXPECT_GE(fight.window(240,
                           [](Scene& trial) {
                               trial.run(20, {.left = true, .jump = true});
                               trial.run(2, {.left = true});
                               trial.run(30, {.right = true, .jump = true});
                           }),
              8);
}

TEST(Geode, WalksTheCeilingAndLodgesTheNuggetAboveAJumpInTheThirdPhase) {
    GeodeFight fight{3};
    ASSERT_TRUE(fight.run_until([&] { return !fight.enemies("nugget").empty(); }));
    EXPECT_EQ(fight.enemy().box.y, tile_size);
    EXPECT_EQ(fight.enemies("shard").size(), 1U);
    fight.run(30);
    EXPECT_LT(fight.enemies("nugget").at(0).box.bottom(), fight.player().box.y - 129);
}

TEST(Geode, CollapsesHarmlesslyForTwoSecondsBeforeTheStageIsCleared) {
    GeodeFight fight{3};
    for (int stomp = 0; stomp < 2; ++stomp) {
        ASSERT_TRUE(fight.crack());
        fight.drop_player_on();
    }
    EXPECT_EQ(fight.sounds().back(), "collapse");
    fight.run(115);
    EXPECT_FALSE(fight.enemy().harmful);
    EXPECT_FALSE(fight.cleared());
    fight.run(5);
    EXPECT_TRUE(fight.cleared());
}

TEST(Geode, StartsAfreshAfterADeath) {
    GeodeFight fight{3};
    const SceneEnemy before = fight.enemy();
    const size_t bodies = fight.enemies().size();
    ASSERT_TRUE(fight.crack());
    fight.drop_player_on();
    ASSERT_EQ(fight.enemy().health, before.health - 1);
    ASSERT_TRUE(fight.run_until([&] { return fight.deaths() == 1; }));
    ASSERT_TRUE(fight.run_until([&] { return fight.enemy().health == before.health; }));
    EXPECT_EQ(fight.enemy().box, before.box);
    EXPECT_EQ(fight.enemies().size(), bodies);
}
