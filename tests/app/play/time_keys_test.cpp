#include "support/driver.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

const std::string long_floor = "P" + std::string(200, '.') + "\n" + std::string(201, '#') + "\n";

TEST(TimeKeys, PlayGoesOnFromWhereRewindIsReleasedAndTheLogStartsANewTake) {
    const Scratch home;
    Driver driver{home, launch_map(home, long_floor)};
    driver.hold(Key::right, 50);
    driver.hold(Key::x, 20);
    driver.frames(5);
    driver.game.quit();

    const std::vector<LogRecord> records = driver.records();
    ASSERT_EQ(records.size(), 55U);
    EXPECT_FALSE(records[49].numbers.contains("take"));
    EXPECT_EQ(records[50]["tick"], 31);
    EXPECT_EQ(records[50]["take"], 1);
    EXPECT_THAT(home.read("data/last.replay"), HasSubstr("\n30 right\n5\n"));
}

TEST(TimeKeys, SteppingBackAndForwardWhileFrozenRetracesWhatHappened) {
    const Scratch home;
    Driver driver{home, launch_map(home, long_floor)};
    driver.hold(Key::right, 10);
    driver.tap({Key::f2});
    driver.frames(30);
    const LogRecord frozen = driver.player();
    EXPECT_EQ(frozen["tick"], 10);

    driver.tap({Key::f4, Key::f4, Key::f1});
    driver.click({20, 255});
    driver.tap({Key::f3, Key::f3});
    driver.frames(1);
    EXPECT_EQ(driver.player()["tick"], 10);
    EXPECT_EQ(driver.player()["vx"], frozen["vx"]);

    driver.down(Key::z);
    driver.tap({Key::f3});
    driver.frames(1);
    EXPECT_TRUE(driver.player().has_event("jump"));
}

TEST(TimeKeys, AReplayCanBeSpedUpSoughtPausedAndTakenOver) {
    const Scratch home;
    app::Launch launch = launch_map(home, long_floor);
    launch.replay = saves::parse_replay("1000 right", "");
    Driver driver{home, launch};
    driver.tap({Key::up, Key::up});
    driver.frames(10);
    EXPECT_EQ(driver.player()["tick"], 40);
    driver.tap({Key::down, Key::down, Key::right, Key::right, Key::left});
    driver.frames(1);
    EXPECT_EQ(driver.player()["tick"], 341);
    driver.tap({Key::f2});
    driver.frames(10);
    EXPECT_EQ(driver.player()["tick"], 341);

    driver.tap({Key::enter});
    driver.hold(Key::left, 9);
    driver.game.quit();
    EXPECT_THAT(home.read("data/last.replay"),
                testing::ContainsRegex("\n341 right\n(hash [^\n]*\n)*9 left\n"));
}

TEST(TimeKeys, PauseAndQuitWorkWhileDyingAndRewindLeavesTheGameOverScreen) {
    const Scratch home;
    Driver driver{home, launch_map(home, "P^\n##\n")};
    driver.hold(Key::right, 20);
    driver.tap({Key::escape});
    EXPECT_EQ(driver.screen(), "pause");
    driver.tap({Key::escape});
    driver.hold(Key::right, 400);
    ASSERT_EQ(driver.screen(), "game over");

    driver.hold(Key::x, 30);
    driver.frames(100);
    EXPECT_EQ(driver.screen(), "play");
    driver.hold(Key::right, 15);
    driver.tap({Key::escape, Key::up, Key::enter});
    EXPECT_FALSE(driver.game.is_running());
}

} // namespace
} // namespace ledgehop::test
