// What the player sees of a cleared stage, and what its coins buy.
#include "app/progress.hpp"
#include "support/drawings.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

/// Holding right takes 25 coins and one of two gems in the first stage.
class Rewards : public testing::Test {
protected:
    static app::Launch launch_rewards(const Scratch& home) {
        home.write("pack/legend.toml", "gem = ['g']");
        home.write("pack/a.txt", "g\n.\n.\n.\n.\nP" + std::string(25, 'o') + "g.G\n" +
                                     std::string(29, '#') + "\n");
        home.write("pack/b.txt", "P..G\n####\n");
        home.write("pack/chart.png", plain_png({480, 270}, {}));
        home.write("pack/pack.toml",
                   "version = 1\nlegend = 'legend.toml'\nchart = 'chart.png'\nshop = [200, 150]\n"
                   "[[stage]]\nfile = 'a.txt'\nplace = [40, 100]\nmedals = [1, 9, 20]\n"
                   "[[stage]]\nfile = 'b.txt'\nplace = [120, 100]\n");
        app::Launch launch = launch_in(home);
        launch.packs = {{"test", packs::read_pack(home / "pack")}};
        return launch;
    }

    Rewards() { driver.tap({Key::enter}); }

    void run_to_the_results() {
        driver.tap({Key::enter});
        driver.down(Key::right);
        for (int tick = 0; tick < 600 && driver.screen() == "play"; ++tick)
            driver.frames(1);
        driver.up(Key::right);
        ASSERT_EQ(driver.screen(), "stage clear");
    }

    void clear_and_return_to_the_map() {
        run_to_the_results();
        driver.tap({Key::enter, Key::enter});
        driver.frames(100);
    }

    int times_drawn(Rect source) {
        driver.frames(0);
        return static_cast<int>(
            std::ranges::count(driver.canvas.quads(), source, &paint::Quad::source));
    }

    /// The effects that the next ticks ask for.
    std::set<std::string> heard_in(int ticks) {
        for (; ticks > 0; --ticks)
            driver.game.advance(std::chrono::duration<double>{1.0 / 60});
        std::set<std::string> names;
        for (const ui::SoundRequest& request : std::exchange(driver.game.ui().sounds.effects, {}))
            names.insert(request.name);
        return names;
    }

    Scratch home;
    Driver driver{home, launch_rewards(home)};
    paint::Art& art = driver.game.ui().art;
};

TEST_F(Rewards, TheTallyCountsUpAndThenShowsTheGemsAndTheMedalInPictures) {
    run_to_the_results();
    const Rect silver = art.reward(paint::reward::medals.at(1));
    EXPECT_EQ(times_drawn(silver), 0);
    EXPECT_FALSE(driver.find_text("Coins 25 of 25"));
    EXPECT_THAT(heard_in(200), testing::IsSupersetOf({"tally", "gem_slot", "medal"}));
    EXPECT_TRUE(driver.find_text("Coins 25 of 25"));
    EXPECT_TRUE(driver.find_text("For gold: 0:01.00"));
    EXPECT_EQ(times_drawn(silver), 1);
    EXPECT_EQ(times_drawn(art.reward(paint::reward::gem)), 1);
    EXPECT_EQ(times_drawn(art.reward(paint::reward::no_gem)), 2) << "the sockets";
}

TEST_F(Rewards, OnePressFinishesTheTallyAndTheNextGoesOn) {
    run_to_the_results();
    driver.tap({Key::z});
    ASSERT_EQ(driver.screen(), "stage clear");
    EXPECT_TRUE(driver.find_text("Silver medal!"));
    driver.tap({Key::z});
    EXPECT_EQ(driver.screen(), "stage select");
}

TEST_F(Rewards, APressSkipsTheGoalsSequenceButALateJumpDoesNot) {
    driver.tap({Key::enter});
    driver.down(Key::right);
    for (int tick = 0; tick < 600 && !driver.game.data().profile.has_records_in("test"); ++tick)
        driver.frames(1);
    driver.tap({Key::z});
    EXPECT_EQ(driver.screen(), "play");
    driver.frames(25);
    EXPECT_EQ(times_drawn(art.hero().at(paint::pose::victorious)), 1);
    driver.tap({Key::z});
    EXPECT_EQ(driver.screen(), "stage clear");
}

TEST_F(Rewards, AStageWithNoCoinsCountsNone) {
    clear_and_return_to_the_map();
    driver.tap({Key::enter});
    EXPECT_EQ(times_drawn(art.prop(paint::prop::coin_icon)), 0);
    driver.hold(Key::right, 250);
    ASSERT_EQ(driver.screen(), "stage clear");
    EXPECT_EQ(times_drawn(art.reward(paint::reward::stopwatch)), 1);
    EXPECT_EQ(times_drawn(art.reward(paint::reward::coin)), 0);
}

TEST_F(Rewards, TheRoadOpensOnceWhileTheHeroWaits) {
    const auto hero_x = [&] {
        driver.frames(0);
        return std::ranges::find_if(
                   driver.canvas.quads(),
                   [&](const paint::Quad& quad) { return quad.source.overlaps(art.hero().area); })
            ->target.center()
            .x;
    };
    run_to_the_results();
    driver.tap({Key::enter, Key::enter});
    EXPECT_THAT(heard_in(60), testing::Contains("road"));
    EXPECT_EQ(hero_x(), 80);
    EXPECT_THAT(heard_in(120), testing::Contains("unlock"));
    EXPECT_EQ(hero_x(), 240);

    driver.tap({Key::left});
    run_to_the_results();
    driver.tap({Key::enter, Key::enter});
    EXPECT_THAT(heard_in(200), testing::Not(testing::Contains("unlock")));
}

TEST_F(Rewards, OnePressSkipsTheRoadsOpening) {
    run_to_the_results();
    driver.tap({Key::enter, Key::enter, Key::enter});
    ASSERT_EQ(driver.screen(), "stage select");
    driver.tap({Key::enter});
    EXPECT_EQ(driver.screen(), "play");
}

TEST_F(Rewards, CoinsBuyAHatThatTheHeroThenWearsInPlayAndAfterARestart) {
    driver.tap({Key::c, Key::enter});
    ASSERT_EQ(driver.screen(), "shop");
    EXPECT_THAT(heard_in(0), testing::Contains("refuse"));
    EXPECT_EQ(driver.game.data().outfit(), paint::Outfit{});
    driver.tap({Key::escape});

    clear_and_return_to_the_map();
    driver.click({400, 290});
    driver.tap({Key::enter, Key::enter, Key::right, Key::enter, Key::escape, Key::enter});
    ASSERT_EQ(driver.screen(), "play");
    EXPECT_EQ(times_drawn(art.hat(0).at(0)), 1) << "the second hat was too dear";

    Driver restarted{home, launch_rewards(home)};
    EXPECT_EQ(restarted.game.data().outfit(), (paint::Outfit{0, 0}));
    EXPECT_EQ(restarted.game.data().profile.coins_to_spend("test"), 5);
}

TEST_F(Rewards, PlayingAStageAgainEarnsNoMoreAndWhatIsOwnedIsFreeToWear) {
    clear_and_return_to_the_map();
    driver.tap({Key::c, Key::enter, Key::left, Key::enter});
    EXPECT_EQ(driver.game.data().outfit(), paint::Outfit{});
    driver.tap({Key::right, Key::enter, Key::escape, Key::left});
    EXPECT_EQ(driver.game.data().outfit().hat, 0);
    clear_and_return_to_the_map();
    EXPECT_EQ(driver.game.data().profile.coins_to_spend("test"), 5);
}

TEST_F(Rewards, TwoCopiesOfTheGameCannotSpendTheSameCoins) {
    clear_and_return_to_the_map();
    saves::Profile other = profile_in(home);
    driver.tap({Key::c, Key::enter});
    other.buy("flower", {"test", 20});
    EXPECT_FALSE(other.owns("flower"));
    EXPECT_TRUE(other.owns("straw_hat"));
}

TEST(Wares, ThereIsOneForEachRowOfTheSheetsAndAnUnknownNameIsNone) {
    EXPECT_EQ(app::hats_for_sale().size(), paint::Outfit::hats + 1U);
    EXPECT_EQ(std::ssize(app::colors_for_sale()), paint::Outfit::colors);
    EXPECT_EQ(app::outfit_of("crown", "shadow"), (paint::Outfit{7, 7}));
    EXPECT_EQ(app::outfit_of("fez", "plaid"), paint::Outfit{});
}

} // namespace
} // namespace ledgehop::test
