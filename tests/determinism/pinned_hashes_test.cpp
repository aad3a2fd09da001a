// CI builds this with g++ and with clang, each at -O0 and -O2. A change to these hashes breaks
// every recording that users have made.
#include "checkup/random_stage.hpp"
#include "host/batch.hpp"
#include "sim/hash.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

/// Of every tick of a long run, so that a difference cannot heal unseen.
std::string hash_of_run(std::uint32_t seed) {
    constexpr int ticks = 20'000;
    std::vector<sim::Placement> enemies = every_bundled_enemy();
    enemies.front().settings = {{"dizzy", 30}}; // Or the boss would soon be beaten.
    const host::Shelf shelf = shelf_with({}, host::Isolation::in_process);
    const host::Game game = game_from(checkup::random_stage(seed, enemies), shelf.plugins(),
                                      {.endless_lives = true, .invincible = seed % 2 == 0});
    sim::Hasher all;
    const host::Tap tap{
        [&](const sim::World& world, const sim::TickReport& /*report*/, std::string& /*out*/) {
            all.add(static_cast<std::int64_t>(sim::observable_hash(world, game.level->catalog)));
        },
        {}};
    const host::BatchResult result =
        host::run_batch(game, checkup::random_inputs(seed, ticks), ticks, {&tap, 1});
    EXPECT_EQ(result.world.tick, ticks);
    EXPECT_TRUE(result.faults.empty());
    return sim::to_hex(all.value());
}

TEST(PinnedHashes, LongRunsAgainstEveryBundledEnemyNeverChange) {
    EXPECT_EQ(hash_of_run(1), "13f26a85c15a7a9c");
    EXPECT_EQ(hash_of_run(2), "e6935dc3a48f4f5d");
    EXPECT_EQ(hash_of_run(3), "af4dc229225d91d8");
    EXPECT_EQ(hash_of_run(4), "fd029c21add24a85");
}

} // namespace
} // namespace ledgehop::test
