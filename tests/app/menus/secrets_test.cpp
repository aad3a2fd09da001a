#include "app/progress.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

/// Holding right reaches each stage's goal, and holding left its hatch, if it has one.
class SecretExits : public testing::Test {
protected:
    SecretExits() {
        home.write("pack/legend.toml", "hatch = ['x']");
        home.write("pack/a.txt", "x.P......G\n##########\n");
        home.write("pack/cellar.txt", "P...G\n#####\n");
        home.write("pack/b.txt", "x.P..G\n######\n");
    }

    void start(const std::string& stages) {
        home.write("pack/pack.toml",
                   "version = 1\nlegend = 'legend.toml'\nstage = [" + stages + "]");
        app::Launch launch = launch_in(home);
        launch.packs = {{"test", packs::read_pack(home / "pack")}};
        game = nullptr;
        game = std::make_unique<Driver>(home, std::move(launch),
                                        std::vector{fixture("toll"), fixture("ways_out")});
        game->frames(1);
        game->tap({Key::enter});
    }

    /// From stage select or the results, into the stage that is offered and on to its results.
    void play(Key way) const {
        game->frames(1);
        game->tap({Key::enter});
        ASSERT_EQ(game->screen(), "play");
        game->hold(way, 200);
        ASSERT_EQ(game->screen(), "stage clear");
    }

    [[nodiscard]] std::string screen_after_results() const {
        game->tap({Key::enter});
        game->frames(1);
        return game->screen();
    }

    [[nodiscard]] std::vector<saves::StageProgress> progress() const {
        app::GameData& data = game->game.data();
        const app::ListedPack& pack = data.launch.packs.front();
        return data.stage_progress_in(pack, data.catalog_for(pack));
    }

    /// For each stage: c if it is cleared, o if it is open, or else a dot.
    [[nodiscard]] std::string states() const {
        std::string all;
        for (const saves::StageProgress& stage : progress())
            all += stage.is_cleared ? 'c' : stage.is_open ? 'o' : '.';
        return all;
    }

    [[nodiscard]] std::vector<Rect> picture() const {
        game->frames(1);
        std::vector<Rect> sources;
        for (const paint::Quad& quad : game->canvas.quads())
            sources.push_back(quad.source);
        return sources;
    }

    const std::string cellar = "{file = 'cellar.txt', hidden = true}";
    const std::string three =
        "{file = 'a.txt', medals = [5, 6, 7], exits = {secret = 'cellar.txt'}}," + cellar +
        ", {file = 'b.txt'}";
    Scratch home;
    std::unique_ptr<Driver> game;
};

TEST_F(SecretExits, StageSelectLooksAsIfThePackHadNoHiddenStage) {
    start("{file = 'a.txt'}, {file = 'b.txt'}");
    const std::vector<Rect> plain = picture();
    start(three);
    EXPECT_TRUE(picture() == plain);
}

TEST_F(SecretExits, ABossesNamedExitSetsNoTimeAndANameThatOpensNothingIsReported) {
    home.write("pack/legend.toml", "janus = ['x']");
    home.write("pack/a.txt", "P..x\n####\n");
    start(three);
    play(Key::right);
    EXPECT_FALSE(progress().front().was_timed);
    EXPECT_THAT(game->notices(), testing::HasSubstr("the exit 'side' opens nothing"));
}

TEST_F(SecretExits, TheMainRoadPassesAHiddenStageOnItsWayToTheEnding) {
    start(three);
    play(Key::right);
    play(Key::right);
    EXPECT_EQ(states(), "c.c");
    EXPECT_EQ(screen_after_results(), "ending");
}

TEST_F(SecretExits, LeadToTheHiddenStageAndThenBackToTheMainRoad) {
    start(three);
    play(Key::left);
    EXPECT_EQ(states(), "coo");
    EXPECT_EQ(screen_after_results(), "stage select");
    play(Key::right);
    EXPECT_EQ(states(), "cco");
    EXPECT_EQ(screen_after_results(), "stage select");
    play(Key::right);
    EXPECT_EQ(states(), "ccc");
}

TEST_F(SecretExits, FromTheLastStagePutTheEndingAfterTheHiddenStage) {
    start("{file = 'a.txt', exits = {secret = 'cellar.txt'}}," + cellar);
    play(Key::left);
    EXPECT_EQ(screen_after_results(), "stage select");
    play(Key::right);
    EXPECT_EQ(screen_after_results(), "ending");
}

TEST_F(SecretExits, CanSkipAheadOnTheMainRoad) {
    start("{file = 'a.txt', exits = {secret = 'b.txt'}}, {file = 'cellar.txt'}, {file = 'b.txt'}");
    play(Key::left);
    EXPECT_EQ(states(), "coo");
}

TEST_F(SecretExits, SetNoTimeMedalOrGhost) {
    start(three);
    play(Key::left);
    EXPECT_EQ(progress()[0].record,
              (saves::StageRecord{.best_ticks = {}, .assisted_ticks = {}, .exits = {"secret"}}));
    EXPECT_FALSE(fs::exists(home / "data/ghosts"));

    game->tap({Key::down});
    play(Key::right);
    const saves::StageRecord ordinary = progress()[0].record.value_or(saves::StageRecord{});
    EXPECT_EQ(ordinary.medal, 3);
    game->tap({Key::down});
    play(Key::left);
    EXPECT_EQ(progress()[0].record, ordinary);
}

TEST_F(SecretExits, ANamedExitThatIsTheOnlyWayOutIsTimed) {
    home.write("pack/a.txt", "x.P\n###\n");
    start(three);
    play(Key::left);
    EXPECT_EQ(progress()[0].record.value_or(saves::StageRecord{}).medal, 3);
}

TEST_F(SecretExits, WhatTheyOpenedOutlastsEditsMovesAndRenames) {
    start(three);
    play(Key::left);
    start(three);
    EXPECT_EQ(states(), "coo");

    home.write("pack/first.txt", "x..P......G\n###########\n");
    home.write("pack/deep.txt", "P....G\n######\n");
    const std::string rest =
        "}, {file = 'b.txt'}, {file = 'deep.txt', hidden = true, formerly = 'cellar.txt'}";
    start("{file = 'first.txt', formerly = 'a.txt', exits = {secret = 'deep.txt'}" + rest);
    EXPECT_EQ(states(), "coo");
    EXPECT_THAT(progress()[0].opened, testing::ElementsAre(2));
    start("{file = 'first.txt', exits = {other = 'deep.txt'}" + rest);
    EXPECT_EQ(states(), "coo");
}

} // namespace
} // namespace ledgehop::test
