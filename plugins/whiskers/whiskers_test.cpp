#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace ledgehop;

namespace {

/// The perch is enemy 1, and the boss enemy 2.
struct WhiskersFight : Scene {
    explicit WhiskersFight(int phase)
        : Scene{{"....................", ".......P............", "~~~~~~~l~~~~~~~~~~~~",
                 "~~~~~~~~~~~~~~~~~~~~", "~~~~~~~~~~~~~~~~~~~~", "~~~~~~~~~~~~~~X~~t~~",
                 "####################"},
                {.legend = {{'X', "whiskers first_phase=" + std::to_string(phase)},
                            {'t', "tongue given=true"},
                            {'l', "lilypad"}}}} {}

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

    [[nodiscard]] SceneEnemy enemy(Id id = 2) const { return Scene::enemy(id); }
    void drop_player_on() { Scene::drop_player_on(2); }
};

bool shows_frame(const Scene& scene, int frame) {
    return std::ranges::count(scene.drawings("frame"), frame, &SceneDrawing::frame) > 0;
}

bool shows_text(const Scene& scene, const std::string& text) {
    return std::ranges::count(scene.drawings("text"), text, &SceneDrawing::text) > 0;
}

constexpr int boat_frame = 14, plank_frame = 15, boot_frame = 16, flag_frame = 19;

} // namespace

TEST(Whiskers, SleepsUntilThePlayerIsInItsArena) {
    Scene scene{"P.#.......", //
                "###~~~~e~~", //
                "###~~~~~~~", //
                "##########"};
    scene.run(300);
    EXPECT_EQ(scene.enemy().animation, "sleep");
    scene.player().box.x = 3 * tile_size;
    scene.run(30);
    EXPECT_NE(scene.enemy().animation, "sleep");
}

TEST(Whiskers, SnoresUnderABoatAndSmashesItAsItsNameIsShown) {
    Scene scene{"..........", //
                "..........", //
                "P.#.......", //
                "###~~~~e~~", //
                "###~~~~~~~", //
                "##########"};
    scene.run(30);
    EXPECT_TRUE(shows_frame(scene, boat_frame));
    EXPECT_TRUE(shows_text(scene, "Z"));
    EXPECT_FALSE(shows_text(scene, "Whiskers"));
    scene.player().box.x = 3 * tile_size;
    scene.run(20);
    EXPECT_FALSE(shows_frame(scene, boat_frame));
    EXPECT_TRUE(shows_frame(scene, plank_frame));
    EXPECT_TRUE(shows_text(scene, "Whiskers"));
    EXPECT_EQ(std::ranges::count(scene.effects(), "shake"), 1);
}

TEST(Whiskers, BoilsUnderThePlayerThenLeapsSpitsAndLiesGasping) {
    WhiskersFight fight{1};
    ASSERT_TRUE(fight.reaches("wind_up"));
    EXPECT_NEAR(fight.enemy().box.center().x, fight.player().box.center().x, 2);
    ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
    EXPECT_EQ(std::ranges::count(fight.sounds(), "spit"), 2);
    EXPECT_LT(fight.enemy().box.y, 2 * tile_size);
}

TEST(Whiskers, SinksAPerchForAWhileAndMustBeHookedInTheSecondPhase) {
    WhiskersFight fight{2};
    const int afloat = fight.enemy(1).box.y;
    ASSERT_TRUE(fight.reaches("wind_up"));
    ASSERT_TRUE(fight.hide_until([&] { return std::ranges::count(fight.sounds(), "spit") == 4; }));
    EXPECT_GT(fight.enemy(1).box.y, afloat);
    EXPECT_FALSE(fight.enemy().stompable);
    fight.lash();
    EXPECT_TRUE(fight.enemy().stompable);
    EXPECT_TRUE(fight.hide_until([&] { return fight.enemy(1).box.y == afloat; }));
}

TEST(Whiskers, MakesThePlayerSwimInTheThirdPhase) {
    WhiskersFight fight{3};
    fight.run(60);
    EXPECT_EQ(fight.mode(), "swim");
}

TEST(Whiskers, LeavesEightTicksOrMoreToDodge) {
    const WhiskersFight leap{1};
    ASSERT_TRUE(leap.hurts_an_idler(140));
    EXPECT_GE(leap.window(140, [](Scene& trial) { trial.run(30, {.left = true}); }), 8);

    WhiskersFight ram{3};
    ram.player().box.y = 5 * tile_size;
    ASSERT_TRUE(ram.reaches("wind_up"));
    ASSERT_TRUE(ram.hurts_an_idler(120));
    EXPECT_GE(ram.window(120,
                         [](Scene& trial) {
                             for (int stroke = 0; stroke < 3; ++stroke) {
                                 trial.run(8, {.jump = true});
                                 trial.run(8);
                             }
                         }),
              8);
}

TEST(Whiskers, CollapsesHarmlesslyForTwoSecondsBeforeTheStageIsCleared) {
    WhiskersFight fight{3};
    for (int stomp = 0; stomp < 2; ++stomp) {
        fight.run(1);
        ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
        ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().box.y < 2 * tile_size - 16; }));
        fight.drop_player_on();
    }
    EXPECT_EQ(fight.sounds().back(), "collapse");
    fight.run(115);
    EXPECT_FALSE(fight.enemy().harmful);
    EXPECT_FALSE(fight.cleared());
    fight.run(5);
    EXPECT_TRUE(fight.cleared());
}

TEST(Whiskers, CoughsUpABootAndThenWavesAWhiteFlag) {
    WhiskersFight fight{3};
    for (int stomp = 0; stomp < 2; ++stomp) {
        fight.run(1);
        ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
        ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().box.y < 2 * tile_size - 16; }));
        fight.drop_player_on();
    }
    const auto has_flag = [&] {
        return shows_frame(fight, flag_frame) || shows_frame(fight, flag_frame + 1);
    };
    fight.run(12);
    EXPECT_TRUE(shows_frame(fight, boot_frame));
    EXPECT_FALSE(has_flag());
    EXPECT_FALSE(shows_text(fight, "Whiskers"));
    fight.run(60);
    EXPECT_TRUE(has_flag());
}

TEST(Whiskers, StartsAfreshAfterADeath) {
    WhiskersFight fight{3};
    const SceneEnemy before = fight.enemy();
    const size_t bodies = fight.enemies().size();
    fight.run(1);
    ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().stompable; }));
    ASSERT_TRUE(fight.hide_until([&] { return fight.enemy().box.y < 2 * tile_size - 16; }));
    fight.drop_player_on();
    ASSERT_EQ(fight.enemy().health, before.health - 1);
    ASSERT_TRUE(fight.run_until([&] { return fight.deaths() == 1; }));
    ASSERT_TRUE(fight.run_until([&] { return fight.enemy().health == before.health; }));
    EXPECT_EQ(fight.enemy().box, before.box);
    EXPECT_EQ(fight.enemies().size(), bodies);
}
