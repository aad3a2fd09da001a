#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace ledgehop;

namespace {

struct SerpentFight : Scene {
    static constexpr int floor = 11 * tile_size;

    static std::vector<std::string> room() {
        std::vector<std::string> rows(10, "........................");
        rows.insert(rows.end(), {"....P..........X........", "########################"});
        return rows;
    }

    explicit SerpentFight(int phase)
        : Scene{room(), {.legend = {{'X', "serpent first_phase=" + std::to_string(phase)}}}} {
        run(2);
    }

    [[nodiscard]] std::vector<SceneEnemy> coils() const { return enemies("serpent_coil"); }

    [[nodiscard]] bool aims() {
        return run_until([&] { return !drawings("line").empty(); });
    }

    /// Keeps the player out of harm's way, above the arena, until `done`.
    [[nodiscard]] bool hide_until(const std::function<bool()>& done) {
        return run_until(
            [&] {
                player().box.y = -400;
                player().velocity = {};
                return done();
            },
            {}, 1200);
    }

    [[nodiscard]] bool faints() {
        return hide_until([&] { return enemy().stompable; });
    }

    [[nodiscard]] bool sweeps_past_the_middle() {
        return hide_until(
            [&] { return enemy().harmful && std::abs(coils().back().box.x - 12 * tile_size) < 8; });
    }
};

} // namespace

TEST(Serpent, EntersHarmlesslyWithANameCard) {
    SerpentFight fight{1};
    fight.run(60);
    EXPECT_EQ(fight.drawings("text").at(0).text, "The Sky Serpent");
    fight.run(120);
    EXPECT_TRUE(fight.drawings("text").empty());
    EXPECT_EQ(fight.count(Event::hurt), 0);
}

TEST(Serpent, KeepsItsCoilsInOneChain) {
    SerpentFight fight{3};
    EXPECT_TRUE(fight.hide_until([&] {
        Rect ahead = fight.enemy().box;
        for (const SceneEnemy& coil : fight.coils()) {
            EXPECT_TRUE(coil.box.grown(10, 10).overlaps(ahead)) << "tick " << fight.tick();
            ahead = coil.box;
        }
        return fight.tick() == 700;
    }));
    EXPECT_EQ(fight.coils().size(), 10U);
}

TEST(Serpent, MarksItsDiveInTimeForThePlayerToRun) {
    SerpentFight fight{1};
    ASSERT_TRUE(fight.aims());
    EXPECT_EQ(fight.drawings("line").at(0).to.x, fight.player().box.center().x);
    Scene idler = fight;
    EXPECT_TRUE(idler.run_until(Event::hurt, {}, 120));

    fight.run(40);
    fight.run(25, {.left = true});
    ASSERT_TRUE(fight.run_until([&] { return fight.enemy().stompable; }));
    EXPECT_EQ(fight.count(Event::hurt), 0);
    EXPECT_EQ(fight.enemy().box.bottom(), SerpentFight::floor);
}

TEST(Serpent, FaintsInItsSecondPhaseOnlyWhenItsTailIsStomped) {
    SerpentFight fight{2};
    EXPECT_FALSE(fight.faints());
    ASSERT_TRUE(fight.sweeps_past_the_middle());
    fight.drop_player_on(fight.coils().at(4).id);
    fight.run(5);
    EXPECT_LT(fight.player().velocity.y, 0);
    EXPECT_FALSE(fight.enemy().stompable);

    fight.drop_player_on(fight.coils().back().id);
    fight.run(2);
    EXPECT_TRUE(fight.enemy().stompable);
    EXPECT_EQ(fight.count(Event::hurt), 0);
}

TEST(Serpent, SweepsAgainIfThePlayerMissesTheChance) {
    SerpentFight fight{2};
    ASSERT_TRUE(fight.sweeps_past_the_middle());
    fight.drop_player_on(fight.coils().back().id);
    ASSERT_TRUE(fight.faints());
    ASSERT_TRUE(fight.sweeps_past_the_middle());
    EXPECT_EQ(fight.coils().back().animation, "weak");
}

TEST(Serpent, IgnoresAStompOnItsTailInOtherPhases) {
    SerpentFight fight{1};
    fight.drop_player_on(fight.coils().back().id);
    fight.run(2);
    EXPECT_EQ(fight.count(Event::stomp, fight.coils().back().id), 1);
    EXPECT_FALSE(fight.enemy().stompable);
}

TEST(Serpent, RestsOutOfReachInItsLastPhaseWithItsBackAsStairs) {
    SerpentFight fight{3};
    ASSERT_TRUE(fight.faints());
    fight.run(45);
    const int full_jump = 129;
    EXPECT_GT(SerpentFight::floor - fight.enemy().box.y, full_jump + 32);
    EXPECT_LT(SerpentFight::floor - fight.coils().back().box.y, full_jump - 32);
}

TEST(Serpent, LosesEveryCoilAndClearsTheStageAfterSixStomps) {
    SerpentFight fight{1};
    for (int stomp = 0; stomp < 6; ++stomp) {
        if (stomp / 2 == 1) {
            ASSERT_TRUE(fight.sweeps_past_the_middle());
            fight.drop_player_on(fight.coils().back().id);
        }
        ASSERT_TRUE(fight.faints());
        fight.drop_player_on(1);
        EXPECT_FALSE(fight.cleared());
    }
    ASSERT_TRUE(fight.run_until([&] { return fight.cleared(); }));
    EXPECT_TRUE(fight.coils().empty());
    EXPECT_EQ(fight.deaths(), 0);
}

TEST(Serpent, StartsAfreshAfterADeath) {
    SerpentFight fight{1};
    ASSERT_TRUE(fight.run_until(Event::hurt));
    fight.run(60);
    EXPECT_EQ(fight.coils().size(), 10U);
    EXPECT_TRUE(std::ranges::none_of(fight.enemies(), &Body::harmful));
}

TEST(Serpent, KeepsItsCoilsApartFromThoseOfAnotherSerpent) {
    std::vector<std::string> rows = SerpentFight::room();
    rows[10][13] = 'X';
    Scene scene{rows, {.legend = {{'X', "serpent"}}, .tuning = "[player]\nhearts = 9"}};
    scene.run(400);
    std::map<Id, Rect> ahead{{1, scene.enemy(1).box}, {2, scene.enemy(2).box}};
    ASSERT_EQ(scene.enemies("serpent_coil").size(), 20U);
    for (const SceneEnemy& coil : scene.enemies("serpent_coil")) {
        EXPECT_TRUE(coil.box.grown(10, 10).overlaps(ahead.at(coil.parent)));
        ahead[coil.parent] = coil.box;
    }
}
