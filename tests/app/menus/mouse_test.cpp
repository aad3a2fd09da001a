#include "app/progress.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

constexpr Point play_item{120, 510};
constexpr Point options_item{330, 510};

TEST(Mouse, SelectsChoosesAdjustsAndGoesBack) {
    const Scratch home;
    Driver driver{home, launch_pack(home)};
    driver.click({600, 400});
    EXPECT_EQ(driver.screen(), "title");
    driver.game.handle({EventType::pointer_moved, options_item});
    driver.tap({Key::enter});
    EXPECT_EQ(driver.screen(), "options");

    const int& music = driver.game.data().profile.settings.music_volume;
    driver.click({685, 160});
    EXPECT_EQ(music, 70);
    driver.click({600, 160});
    EXPECT_EQ(music, 60);
    driver.game.handle({EventType::right_click});
    EXPECT_EQ(driver.screen(), "title");

    driver.click(play_item);
    driver.click({350, 100});
    EXPECT_EQ(driver.screen(), "stage select") << "the second stage is locked";
    driver.click({60, 45});
    EXPECT_EQ(driver.screen(), "title");
}

TEST(Title, OffersThePackThatWasLastShown) {
    const Scratch home;
    app::Launch launch = launch_pack(home);
    launch.packs.insert(launch.packs.begin(), {"first", launch.packs[0].pack});
    {
        Driver driver{home, launch};
        driver.click(play_item);
        driver.click({700, 40});
        driver.game.quit();
    }
    Driver driver{home, launch};
    driver.tap({Key::enter});
    clear_selected_stage(driver);
    EXPECT_TRUE(profile_in(home).record_of(first_stage()));
}

} // namespace
} // namespace ledgehop::test
