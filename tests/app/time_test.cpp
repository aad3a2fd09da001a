#include "app/attempt.hpp"
#include "checkup/random_stage.hpp"
#include "host/batch.hpp"
#include "support/driver.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

RC_GTEST_PROP(Rewind, TheWorldAlwaysEqualsAStraightRunOfTheResultingRecording,
              (std::uint32_t seed)) {
    static const host::Shelf guarded = shelf_with({}, host::Isolation::guarded);
    const host::Game game = game_from(checkup::random_stage(seed, every_bundled_enemy()),
                                      seed % 8 == 0 ? guarded.plugins() : test_plugins());
    checkup::Dice dice{seed};
    app::Attempt attempt{game, {}};
    for (std::uint32_t round = 0; round < 4; ++round) {
        attempt.seek(attempt.tick() - dice.between(0, 150));
        const sim::InputTrack keys = checkup::random_inputs(seed + round, dice.between(1, 200));
        for (int tick = 1; tick <= keys.length(); ++tick)
            attempt.play(keys.at(tick));

        const formats::Replay recording =
            formats::parse_replay(formats::format_replay(attempt.recording()), "");
        RC_ASSERT(recording.inputs.length() == attempt.tick());
        RC_ASSERT(host::run_batch(game, recording.inputs, attempt.tick()).world == attempt.world());
        app::Attempt watched{game, {}, recording};
        watched.seek(watched.last_tick());
        RC_ASSERT(watched.take_problems().empty());
    }
}

TEST(Rewind, GoesBackOverAMinuteAndAcrossDeaths) {
    app::Attempt attempt{
        game_from(game_from("player,spike,0,turret\n1,1,1,1\n", test_plugins()).level->stage,
                  test_plugins(), {.endless_lives = true}),
        {}};
    for (int tick = 0; tick < 7; ++tick)
        attempt.play({});
    const sim::World early = attempt.world();
    for (int tick = 0; tick < 90 * 60; ++tick)
        attempt.play(right);
    ASSERT_GT(attempt.world().deaths, 1);
    attempt.seek(7);
    EXPECT_TRUE(attempt.world() == early);
}

TEST(Rewind, AHugeWorldGetsAShorterHistoryWithinItsBudget) {
    std::string map = "player";
    for (int column = 0; column < 2000; ++column)
        map += ",walker";
    sim::World world = host::run_batch(game_from(map, test_plugins()), {}, 0).world;
    constexpr std::size_t budget = 1'000'000;
    app::History history{world, budget};
    for (world.tick = 60; world.tick <= 6000; world.tick += 60) {
        history.keep(world);
        ASSERT_LE(history.bytes(), budget);
    }
    EXPECT_EQ(history.earliest_tick(), 6000 - 3 * 60);
    EXPECT_EQ(history.at_or_before(5950).tick, 5940);
}

TEST(Attempt, AFaultEndsTheRecordingWithALineAndEmptiesTheHistory) {
    app::Attempt attempt{
        game_from("player,0,segfault at=70\n1,1,1\n",
                  shelf_with({fixture("faulty")}, host::Isolation::guarded).plugins()),
        {}};
    for (int tick = 0; tick < 100; ++tick)
        attempt.play({});
    EXPECT_THAT(attempt.take_problems(),
                testing::ElementsAre(HasSubstr("'segfault' failed in update at tick 70")));
    EXPECT_EQ(attempt.recording().inputs.length(), 70);
    EXPECT_THAT(formats::format_replay(attempt.recording()),
                HasSubstr("\nend fault: enemy 'segfault'"));
    attempt.seek(0);
    EXPECT_EQ(attempt.tick(), 70);
}

TEST(Attempt, RetracesTheRecentPathOfABody) {
    app::Attempt attempt{game_from("player,dummy vx=60\n1,1\n", test_plugins()), {}};
    for (int tick = 0; tick < 200; ++tick)
        attempt.play({});
    const std::vector<Point> path = attempt.path_of(1, 120);
    ASSERT_EQ(path.size(), 120U);
    EXPECT_EQ(path.front(), (Point{48 + 81, 18}));
    EXPECT_EQ(path.back(), (Point{48 + 200, 18}));
}

const std::string long_floor = "P" + std::string(200, '.') + "\n" + std::string(201, '#') + "\n";

TEST(TimeKeys, PlayGoesOnFromWhereRewindIsReleasedAndTheLogStartsANewTake) {
    const Scratch home;
    Driver driver{home, launch_map(home, long_floor)};
    driver.hold(Key::Right, 50);
    driver.hold(Key::X, 20);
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
    driver.hold(Key::Right, 10);
    driver.tap({Key::F2});
    driver.frames(30);
    const LogRecord frozen = driver.player();
    EXPECT_EQ(frozen["tick"], 10);

    driver.tap({Key::F4, Key::F4, Key::F1});
    driver.game.click({20, 255});
    driver.tap({Key::F3, Key::F3});
    driver.frames(1);
    EXPECT_EQ(driver.player()["tick"], 10);
    EXPECT_EQ(driver.player()["vx"], frozen["vx"]);

    driver.down(Key::Z);
    driver.tap({Key::F3});
    driver.frames(1);
    EXPECT_TRUE(driver.player().has_event("jump"));
}

TEST(TimeKeys, AReplayCanBeSpedUpSoughtPausedAndTakenOver) {
    const Scratch home;
    app::Launch launch = launch_map(home, long_floor);
    launch.replay = formats::parse_replay("1000 right", "");
    Driver driver{home, launch};
    driver.tap({Key::Up, Key::Up});
    driver.frames(10);
    EXPECT_EQ(driver.player()["tick"], 40);
    driver.tap({Key::Down, Key::Down, Key::Right, Key::Right, Key::Left});
    driver.frames(1);
    EXPECT_EQ(driver.player()["tick"], 341);
    driver.tap({Key::F2});
    driver.frames(10);
    EXPECT_EQ(driver.player()["tick"], 341);

    driver.tap({Key::Enter});
    driver.hold(Key::Left, 9);
    driver.game.quit();
    EXPECT_THAT(home.read("data/last.replay"),
                testing::ContainsRegex("\n341 right\n(hash [^\n]*\n)*9 left\n"));
}

TEST(TimeKeys, PauseAndQuitWorkWhileDyingAndRewindLeavesTheGameOverScreen) {
    const Scratch home;
    Driver driver{home, launch_map(home, "P^\n##\n")};
    driver.hold(Key::Right, 20);
    driver.tap({Key::Escape});
    EXPECT_EQ(driver.screen(), "pause");
    driver.tap({Key::Escape});
    driver.hold(Key::Right, 400);
    ASSERT_EQ(driver.screen(), "game over");

    driver.hold(Key::X, 30);
    driver.frames(100);
    EXPECT_EQ(driver.screen(), "play");
    driver.hold(Key::Right, 15);
    driver.tap({Key::Escape, Key::Up, Key::Enter});
    EXPECT_FALSE(driver.game.is_running());
}

TEST(LastAttempt, IsKeptAsSoonAsAPluginFails) {
    const Scratch home;
    home.copy_in(fixture("glider_crashing"), "mods/glider.so");
    home.write("map.legend.toml", "glider = ['g']");
    Driver driver{home, launch_map(home, "Pg..\n####\n")};
    driver.frames(40);
    EXPECT_THAT(home.read("data/last.replay"), HasSubstr("\n30\nend fault: enemy 'glider'"));
}

TEST(Watch, ABrokenMapLeavesTheLastOneRunningAndAMendedOneTakesEffect) {
    const Scratch home;
    app::Launch launch = launch_map(home, "P...\n####\n");
    launch.files.tunings = {home.write("tuning.toml", "")};
    launch.watch = true;
    Driver driver{home, launch};
    driver.game.handle(plain_event(sf::Event::LostFocus));
    home.write("map.txt", "P.?.\n####\n");
    driver.frames(10);
    EXPECT_THAT(driver.notices(), HasSubstr("line 1, column 3: '?' is not a map character"));
    EXPECT_EQ(driver.player()["tick"], 10);

    home.write("map.txt", "P#.w.\n#####\n");
    home.write("tuning.toml", "[enemy.walker]\nspeed = 5");
    driver.frames(10);
    EXPECT_EQ(driver.notices(), "Reloaded tuning.toml, map.txt\n");
    EXPECT_EQ(driver.records(1).back()["vx"], -5);
    driver.game.quit();
    EXPECT_THAT(home.read("data/last.replay"), HasSubstr("\nend reload"));
}

} // namespace
} // namespace ledgehop::test
