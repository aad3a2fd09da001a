#include "host/worker/batch.hpp"
#include "host/worker/interruption.hpp"
#include "session/attempt.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

class InterruptedAttempt : public testing::Test {
protected:
    void play(int ticks) {
        for (; ticks > 0; --ticks)
            attempt.play(right);
    }

    host::Game game = game_from("player,0,0,0\n1,1,1,1\nwalker,0,0,0\n1,1,1,1\n",
                                registry_with({}, host::Isolation::guarded).plugins());
    session::Attempt attempt{game, {}};
};

TEST_F(InterruptedAttempt, StaysWhereItWasAndGoesOnAsIfNothingHadHappened) {
    play(70);
    const sim::World before = attempt.world();
    {
        const host::InterruptScope always{[] { return true; }};
        EXPECT_THROW(attempt.play(jump), host::Interrupted);
        EXPECT_THROW(attempt.seek(30), host::Interrupted);
    }
    EXPECT_TRUE(attempt.world() == before);
    EXPECT_EQ(attempt.recording().inputs.length(), 70);

    play(10);
    sim::InputTrack keys;
    keys.append(right, 80);
    EXPECT_TRUE(attempt.world() == host::run_batch(game, keys, 80).world);
    EXPECT_FALSE(attempt.was_interrupted());
    EXPECT_THAT(attempt.take_problems(), testing::IsEmpty());
}

TEST_F(InterruptedAttempt, AReloadIsCarriedThroughAndABatchIsGivenUp) {
    play(5);
    const host::InterruptScope always{[] { return true; }};
    attempt.restart(game);
    EXPECT_EQ(sim::enemy_count(attempt.world()), 1U);
    EXPECT_THROW(static_cast<void>(host::run_batch(game, {}, 5)), host::Interrupted);
}

} // namespace
} // namespace ledgehop::test
