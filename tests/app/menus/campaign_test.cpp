#include "app/progress.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

TEST(Campaign, GoesFromTheTitleThroughEachStageToTheEnding) {
    const Scratch home;
    Driver driver{home, launch_pack(home)};
    driver.frames(1);
    driver.tap({Key::enter, Key::right, Key::enter});
    EXPECT_EQ(driver.screen(), "stage select") << "the second stage is locked";
    driver.tap({Key::left});
    clear_selected_stage(driver);
    clear_selected_stage(driver);
    driver.tap({Key::enter});
    driver.frames(100);
    EXPECT_EQ(driver.screen(), "ending");
    driver.tap({Key::enter});
    driver.frames(1);
    EXPECT_EQ(driver.screen(), "stage select");
    EXPECT_EQ(profile_in(home).record_of(first_stage()), (saves::StageRecord{52, {}, 1, 1}));
}

TEST(Campaign, ATimeWithAnAssistOrARewindIsMarkedAndDoesNotReplaceTheCleanBest) {
    const std::vector<std::function<void(Driver&)>> assists{
        [](Driver& driver) { driver.game.data().profile.settings.game_speed = 90; },
        [](Driver& driver) { driver.game.data().profile.settings.invincible = true; },
        [](Driver& driver) { driver.game.data().profile.settings.endless_lives = true; },
        [](Driver& driver) { driver.hold(Key::x, 1); }};
    for (const auto& assist : assists) {
        const Scratch home;
        Driver driver{home, launch_pack(home)};
        driver.tap({Key::enter});
        clear_selected_stage(driver, 30);
        driver.tap({Key::down, Key::enter});
        assist(driver);
        driver.hold(Key::right, 200);
        EXPECT_EQ(profile_in(home).record_of(first_stage()), (saves::StageRecord{82, 52, 1, 1}));
    }
}

TEST(Campaign, TheBestRunComesBackAsAGhost) {
    const Scratch home;
    Driver driver{home, launch_pack(home)};
    const auto heroes_on_screen = [&] {
        driver.frames(30);
        return std::ranges::count_if(driver.canvas.quads(), [&](const paint::Quad& quad) {
            return quad.source.overlaps(driver.game.ui().art.hero().area);
        });
    };
    driver.tap({Key::enter, Key::enter});
    EXPECT_EQ(heroes_on_screen(), 1);
    driver.hold(Key::right, 200);
    driver.tap({Key::down, Key::enter});
    EXPECT_EQ(heroes_on_screen(), 2);

    home.write("pack/a.txt", "P.o.....G\n#########\n");
    driver.tap({Key::escape, Key::down, Key::enter});
    EXPECT_EQ(heroes_on_screen(), 1) << "that run no longer clears the stage";
}

} // namespace
} // namespace ledgehop::test
