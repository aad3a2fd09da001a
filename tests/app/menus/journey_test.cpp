// What a pack can have besides stages: gems that open, medals, endless lives, a chart and a story.
#include "app/progress.hpp"
#include "app/stage_records.hpp"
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

    Journey() { driver.tap({Key::Enter}); }

    [[nodiscard]] std::vector<saves::StageProgress> standings() {
        const app::ListedPack& pack = driver.game.launch.packs.front();
        return app::stage_progress_in(driver.game, pack, driver.game.catalog_for(pack));
    }

    Scratch home;
    Driver driver{home, launch_journey(home)};
};

TEST_F(Journey, GemsOpenAnOptionalStageAndOutlastARunWithoutThem) {
    clear_selected_stage(driver);
    EXPECT_TRUE(standings()[1].is_reached);
    EXPECT_FALSE(standings()[1].is_open);
    EXPECT_TRUE(standings()[2].is_open);

    driver.tap({Key::R});
    driver.hold(Key::Z, 60);
    driver.hold(Key::Right, 200);
    EXPECT_TRUE(standings()[1].is_open);
    driver.tap({Key::R});
    driver.hold(Key::Right, 200);
    ASSERT_EQ(driver.screen(), "stage clear");
    Driver restarted{home, launch_journey(home)};
    const app::ListedPack& pack = restarted.game.launch.packs.front();
    EXPECT_EQ(saves::prizes_in(
                  app::stage_progress_in(restarted.game, pack, restarted.game.catalog_for(pack))),
              2);
}

TEST_F(Journey, EndsWithoutTheOptionalStageAndShowsItsCredits) {
    clear_selected_stage(driver);
    driver.tap({Key::Enter});
    ASSERT_EQ(driver.screen(), "stage select") << "at the fork";
    driver.tap({Key::Up, Key::Enter});
    ASSERT_EQ(driver.screen(), "stage select") << "it is locked";
    driver.tap({Key::Right});
    clear_selected_stage(driver);
    driver.tap({Key::Enter});
    for (const char* screen : {"ending", "ending", "stage select"}) {
        driver.frames(100);
        ASSERT_EQ(driver.screen(), screen);
        driver.tap({Key::Enter});
    }
}

TEST_F(Journey, DeathsAreCountedAndLivesNeitherRunOutNorMarkTheTime) {
    driver.tap({Key::Enter});
    const auto falls = [&] {
        return std::ranges::count_if(driver.records(),
                                     [](const LogRecord& each) { return each.has_event("fall"); });
    };
    for (int tries = 0; falls() < 6 && tries < 100; ++tries)
        driver.hold(Key::Left, 20);
    ASSERT_EQ(driver.screen(), "play");
    driver.hold(Key::Right, 300);
    const saves::StageRecord record = standings()[0].record.value();
    EXPECT_EQ(record.fewest_deaths, 6);
    EXPECT_TRUE(record.best_ticks);
}

TEST_F(Journey, TheChartTakesTheMouse) {
    driver.click({240, 200});
    EXPECT_EQ(driver.screen(), "stage select");
    driver.click({80, 200});
    EXPECT_EQ(driver.screen(), "play");
}

TEST_F(Journey, AChartThatCannotBeReadIsNamedAndTheCardsStandIn) {
    home.write("pack/chart.png", plain_png({48, 27}, {}));
    driver.tap({Key::Escape, Key::Enter});
    EXPECT_THAT(driver.notices(), testing::HasSubstr("chart.png"));
    driver.click({100, 100});
    EXPECT_EQ(driver.screen(), "play");
}

TEST_F(Journey, TheOpeningPlaysUntilTheFirstStageIsCleared) {
    Driver fresh{home, launch_journey(home, "opening = ['One', 'Two']")};
    fresh.tap({Key::Enter, Key::Enter, Key::Enter});
    ASSERT_EQ(fresh.screen(), "opening");
    clear_selected_stage(fresh);
    fresh.tap({Key::Escape, Key::Enter});
    EXPECT_EQ(fresh.screen(), "play");
}

TEST_F(Journey, ASignNamesThePlayersOwnControls) {
    driver.game.profile.settings.keys["jump"] = {"K"};
    EXPECT_EQ(driver.game.controls.with_hints("{jump}, {action} {other} {}"),
              "[K], [C] {other} {}");
    driver.tap_on_pad("D-pad left");
    EXPECT_EQ(driver.game.controls.with_hints("{jump}"), "[A]");
}

} // namespace
} // namespace ledgehop::test
