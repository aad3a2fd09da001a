#include "desktop/frame_pacer.hpp"
#include "desktop/renderer.hpp"
#include "desktop/window.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

TEST(Scaling, KeepsTheScreensShapeAndCentresIt) {
    EXPECT_EQ(ui::fit_screen({1920, 1200}, false), (Rect{0, 60, 1920, 1080}));
    EXPECT_EQ(ui::fit_screen({1600, 900}, false), (Rect{0, 0, 1600, 900}));
    EXPECT_EQ(ui::fit_screen({1600, 900}, true), (Rect{320, 180, 960, 540}));
    EXPECT_EQ(ui::fit_screen({480, 540}, true), (Rect{0, 135, 480, 270}));
}

TEST(FramePacer, KeepsToTheDisplaysRateOrElseSixtyThoughEachSleepOverruns) {
    using Clock = desktop::FramePacer::Clock;
    for (const auto& [rate, frames] : {std::pair{144.0, 144}, {0.0, 60}}) {
        desktop::FramePacer pacer{rate};
        const Clock::time_point start = pacer.next_frame(Clock::time_point{std::chrono::hours{1}});
        Clock::time_point now = start;
        for (int frame = 0; frame < frames; ++frame)
            now = pacer.next_frame(now + std::chrono::milliseconds{2});
        EXPECT_NEAR(std::chrono::duration<double>{now - start}.count(), 1, 1e-6);
    }
}

TEST(Window, FirstFitsTheDesktop) {
    EXPECT_EQ(desktop::first_window_size({1920, 1080}), (Size{960, 540}));
    EXPECT_EQ(desktop::first_window_size({2560, 1440}), (Size{1920, 1080}));
    EXPECT_EQ(desktop::first_window_size({800, 600}), (Size{750, 421}));
}

TEST(Window, HasItsRememberedSizeAsFarAsThatFitsTheMonitor) {
    constexpr Rect monitor{1920, 100, 1280, 720};
    EXPECT_EQ(desktop::window_place(monitor, {}), (Rect{2080, 190, 960, 540}));
    EXPECT_EQ(desktop::window_place(monitor, {3000, 500}), (Rect{1920, 210, 1280, 500}));
}

} // namespace
} // namespace ledgehop::test
