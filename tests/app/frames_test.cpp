#include "support/driver.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using Seconds = std::chrono::duration<double>;

TEST(GameSpeed, TheSameInputsGiveTheSameLogAtAnyGameSpeedAndFrameRate) {
    const auto log_at = [](int speed, double frames_a_second) {
        const Scratch home;
        app::Launch launch = launch_map(home, "P.....w.......\n##############\n");
        launch.replay = saves::parse_replay("20 right\n15 right jump\n85 left", "");
        Driver driver{home, launch};
        driver.game.data().profile.settings.game_speed = speed;
        for (int frame = 0; frame < 5 * frames_a_second; ++frame)
            driver.game.advance(Seconds{1 / frames_a_second});
        return home.read("log");
    };
    const std::string reference = log_at(100, 60);
    EXPECT_EQ(records_of(reference, 0).back()["tick"], 120);
    EXPECT_EQ(log_at(100, 144), reference);
    EXPECT_EQ(log_at(100, 23), reference);
    EXPECT_EQ(log_at(50, 75), reference);
}

TEST(FrameClock, RunsSixtyTicksASecondOrFewerWithTheAssistAndDoesNotCatchUpAfterAStall) {
    for (const int speed : {100, 50}) {
        app::FrameClock clock;
        int ticks = 0;
        for (int frame = 0; frame < 1441; ++frame)
            ticks += clock.advance(Seconds{1.0 / 144}, speed);
        EXPECT_EQ(ticks, 6 * speed);
        EXPECT_LE(clock.advance(Seconds{100}, speed), 6);
    }
}

} // namespace
} // namespace ledgehop::test
