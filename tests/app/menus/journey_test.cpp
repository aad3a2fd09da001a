// What a pack can have besides stages: gems, medals, endless lives, a world map and a story.
#include "app/progress.hpp"
#include "support/drawings.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

/// Holding right takes one gem in the first stage, and jumping on the spot takes another.
class Journey : public testing::Test {
protected:
    static app::Launch launch_journey(const Scratch& home, const std::string& head = "") {
        home.write("pack/legend.toml", "gem = ['g']");
        home.write("pack/a.txt", "..g.....\n........\n..P.g..G\n.#######\n");
        home.write("pack/b.txt", "P..G\n####\n");
        home.write("pack/c.txt", "P...G\n#####\n");
        home.write("pack/chart.png", plain_png({480, 270}, {}));
        home.write("pack/pack.toml",
                   "version = 1\nlegend = 'legend.toml'\nchart = 'chart.png'\n"
                   "endless_lives = true\ncredits = ['Me']\n" +
                       head +
                       "\n[[stage]]\nfile = 'a.txt'\nplace = [40, 100]\nmedals = [1, 2, 3]\n"
                       "[[stage]]\nfile = 'b.txt'\nplace = [80, 60]\ngems = 2\n"
                       "[[stage]]\nfile = 'c.txt'\nplace = [120, 100]\n");
        app::Launch launch = launch_in(home);
        launch.packs = {{"test", packs::read_pack(home / "pack")}};
        return launch;
    }

    Journey() { driver.tap({Key::enter}); }

    [[nodiscard]] std::vector<saves::StageProgress> progress() {
        const app::ListedPack& pack = driver.game.data().launch.packs.front();
        return driver.game.data().stage_progress_in(pack, driver.game.data().catalog_for(pack));
    }

    Scratch home;
    Driver driver{home, launch_journey(home)};
};

TEST_F(Journey, GemsOpenAnOptionalStageAndOutlastARunWithoutThem) {
    clear_selected_stage(driver);
    EXPECT_TRUE(progress()[1].is_reached);
    EXPECT_FALSE(progress()[1].is_open);
    EXPECT_TRUE(progress()[2].is_open);

    driver.tap({Key::r});
    driver.hold(Key::z, 60);
    driver.hold(Key::right, 200);
    EXPECT_TRUE(progress()[1].is_open);
    driver.tap({Key::r});
    driver.hold(Key::right, 200);
    ASSERT_EQ(driver.screen(), "stage clear");
    Driver restarted{home, launch_journey(home)};
    const app::ListedPack& pack = restarted.game.data().launch.packs.front();
    EXPECT_EQ(saves::prizes_in(restarted.game.data().stage_progress_in(
                  pack, restarted.game.data().catalog_for(pack))),
              2);
}

TEST_F(Journey, EndsWithoutTheOptionalStageAndShowsItsCredits) {
    clear_selected_stage(driver);
    driver.tap({Key::enter});
    ASSERT_EQ(driver.screen(), "stage select") << "at the fork";
    driver.tap({Key::up, Key::enter});
    ASSERT_EQ(driver.screen(), "stage select") << "it is locked";
    driver.tap({Key::right});
    clear_selected_stage(driver);
    driver.tap({Key::enter});
    for (const char* screen : {"ending", "ending", "stage select"}) {
        driver.frames(100);
        ASSERT_EQ(driver.screen(), screen);
        driver.tap({Key::enter});
    }
}

TEST_F(Journey, DeathsAreCountedAndLivesNeitherRunOutNorMarkTheTime) {
    driver.tap({Key::enter});
    const auto falls = [&] {
        return std::ranges::count_if(driver.records(),
                                     [](const LogRecord& each) { return each.has_event("fall"); });
    };
    for (int tries = 0; falls() < 6 && tries < 100; ++tries)
        driver.hold(Key::left, 20);
    ASSERT_EQ(driver.screen(), "play");
    driver.hold(Key::right, 300);
    const saves::StageRecord record = progress()[0].record.value();
    EXPECT_EQ(record.fewest_deaths, 6);
    EXPECT_TRUE(record.best_ticks);
}

TEST_F(Journey, TheWorldMapTakesTheMouse) {
    driver.click({240, 200});
    EXPECT_EQ(driver.screen(), "stage select");
    driver.click({80, 200});
    EXPECT_EQ(driver.screen(), "play");
}

TEST_F(Journey, AWorldMapThatCannotBeReadIsNamedAndTheCardsStandIn) {
    home.write("pack/chart.png", plain_png({48, 27}, {}));
    driver.tap({Key::escape, Key::enter});
    EXPECT_THAT(driver.notices(), testing::HasSubstr("chart.png"));
    driver.click({100, 100});
    EXPECT_EQ(driver.screen(), "play");
}

TEST_F(Journey, TheOpeningPlaysUntilTheFirstStageIsCleared) {
    Driver fresh{home, launch_journey(home, "opening = ['One', 'Two']")};
    fresh.tap({Key::enter, Key::enter, Key::enter});
    ASSERT_EQ(fresh.screen(), "opening");
    clear_selected_stage(fresh);
    fresh.tap({Key::escape});
    fresh.frames(100); // The road opens.
    fresh.tap({Key::enter});
    EXPECT_EQ(fresh.screen(), "play");
}

TEST_F(Journey, ASignNamesThePlayersOwnControls) {
    driver.game.data().profile.settings.keys["jump"] = {"K"};
    EXPECT_EQ(driver.game.ui().controls.with_hints("{jump}, {action} {other} {}"),
              "[K], [C] {other} {}");
    driver.tap_on_pad("D-pad left");
    EXPECT_EQ(driver.game.ui().controls.with_hints("{jump}"), "[A]");
}

} // namespace
} // namespace ledgehop::test
