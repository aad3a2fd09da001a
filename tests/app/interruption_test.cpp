#include "host/worker/interruption.hpp"
#include "support/driver.hpp"
#include "ui/input/event_queue.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

TEST(EventQueue, OnlyPausingGoingBackOrClosingAsksToLeave) {
    const Scratch home;
    const Driver driver{home, launch_map(home, "P.G\n###\n")};
    const auto asks = [&](const ui::WindowEvent& event) {
        ui::EventQueue queue;
        queue.push(key_event(Key::right, true));
        queue.push(event);
        return queue.asks_to_leave(driver.game.ui().controls);
    };
    EXPECT_TRUE(asks(key_event(Key::escape, true)));
    EXPECT_TRUE(asks({.type = EventType::closed}));
    EXPECT_FALSE(asks(key_event(Key::escape, false)));
    EXPECT_FALSE(asks(key_event(Key::z, true)));
    EXPECT_FALSE(asks(key_event(Key::x, true)));
}

TEST(Title, ShowsSceneryIfTheStartOfItsDemoIsInterrupted) {
    const Scratch home;
    const app::Launch launch = launch_pack(home);
    home.write("pack/replays/a.replay", "60 right\n");
    int waits = 0;
    const host::InterruptScope always{[&] { return ++waits > 0; }};
    Driver driver{home, launch};
    driver.frames(2);
    EXPECT_EQ(waits, 1);
    EXPECT_EQ(driver.screen(), "title");
}

} // namespace
} // namespace ledgehop::test
