#include "check/random_stage.hpp"
#include "host/worker/batch.hpp"
#include "session/attempt.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

RC_GTEST_PROP(Rewind, LONG_TheWorldAlwaysEqualsAStraightRunOfTheResultingRecording,
              (std::uint32_t seed)) {
    static const host::Registry guarded = registry_with({}, host::Isolation::guarded);
    const host::Game game = game_from(check::random_stage(seed, every_bundled_enemy()),
                                      seed % 8 == 0 ? guarded.plugins() : test_plugins());
    check::Dice dice{seed};
    session::Attempt attempt{game, {}};
    for (std::uint32_t round = 0; round < 4; ++round) {
        attempt.seek(attempt.tick() - dice.between(0, 150));
        const sim::InputTrack keys = check::random_inputs(seed + round, dice.between(1, 200));
        for (int tick = 1; tick <= keys.length(); ++tick)
            attempt.play(keys.at(tick));

        const saves::Replay recording =
            saves::parse_replay(saves::format_replay(attempt.recording()), "");
        RC_ASSERT(recording.inputs.length() == attempt.tick());
        RC_ASSERT(host::run_batch(game, recording.inputs, attempt.tick()).world == attempt.world());
        session::Attempt watched{game, {}, recording};
        watched.seek(watched.last_tick());
        RC_ASSERT(watched.take_problems().empty());
    }
}

TEST(Rewind, GoesBackOverAMinuteAndAcrossDeaths) {
    session::Attempt attempt{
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
    const std::size_t budget = sim::bytes_in(world) * 9 / 2;
    session::History history{world, budget};
    for (world.tick = 60; world.tick <= 6000; world.tick += 60) {
        history.keep(world);
        ASSERT_LE(history.bytes(), budget);
    }
    EXPECT_EQ(history.earliest_tick(), 6000 - 3 * 60);
    EXPECT_EQ(history.at_or_before(5950).tick, 5940);
}

TEST(Attempt, AFaultEndsTheRecordingWithALineAndEmptiesTheHistory) {
    session::Attempt attempt{
        game_from("player,0,segfault at=70\n1,1,1\n",
                  registry_with({fixture("faulty")}, host::Isolation::guarded).plugins()),
        {}};
    for (int tick = 0; tick < 100; ++tick)
        attempt.play({});
    EXPECT_THAT(attempt.take_problems(),
                testing::ElementsAre(HasSubstr("'segfault' failed in update at tick 70")));
    EXPECT_EQ(attempt.recording().inputs.length(), 70);
    EXPECT_THAT(saves::format_replay(attempt.recording()),
                HasSubstr("\nend fault: enemy 'segfault'"));
    attempt.seek(0);
    EXPECT_EQ(attempt.tick(), 70);
}

TEST(Attempt, RetracesTheRecentPathOfABody) {
    session::Attempt attempt{game_from("player,dummy vx=60\n1,1\n", test_plugins()), {}};
    for (int tick = 0; tick < 200; ++tick)
        attempt.play({});
    std::vector<Point> path;
    for (const session::Sample& sample : session::retrace_body(
             attempt.game(), attempt.tick_range(attempt.tick() - 119, attempt.tick()), {1}))
        path.push_back(sample.center);
    ASSERT_EQ(path.size(), 120U);
    EXPECT_EQ(path.front(), (Point{48 + 81, 18}));
    EXPECT_EQ(path.back(), (Point{48 + 200, 18}));
}

} // namespace
} // namespace ledgehop::test
