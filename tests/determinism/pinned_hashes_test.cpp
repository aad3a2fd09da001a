// CI builds this with g++ and with clang, each at -O0 and -O2. The hashes are those of 1.0.0, and a
// change to one breaks recordings that users have made.
#include "maps/maps.hpp"
#include "saves/replay.hpp"
#include "sim/step.hpp"
#include "sim/world_hash.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

const fs::path frozen = source_file("tests/frozen/v1");

/// Hashes every tick, so that a difference cannot heal unseen.
std::string hash_of_run(const maps::LevelFiles& files, const sim::InputTrack& keys,
                        level::Assists assists, const std::vector<std::string>& libraries) {
    const host::Registry registry = registry_with(libraries, host::Isolation::in_process);
    const level::Catalog& catalog = registry.plugins().catalog;
    host::Activity unwatched;
    const sim::Rules rules = host::make_rules(
        {maps::load_level(files, catalog, assists).level, registry.plugins()}, unwatched);
    sim::World world = sim::empty_world(*rules.level);
    sim::populate(world, rules);

    base::Hasher all;
    sim::TickReport report;
    for (int tick = 1; tick <= keys.length(); ++tick) {
        sim::step(world, keys.at(tick), rules, report);
        all.add(static_cast<std::int64_t>(sim::observable_hash(world, catalog)));
    }
    return base::to_hex(all.value());
}

/// Each run is 20,000 ticks of restless keys, on a rough stage with one of every bundled enemy.
std::vector<std::string> hashes_of_long_runs(const std::vector<std::string>& libraries) {
    std::vector<std::string> hashes;
    for (const int run : {1, 2, 3, 4}) {
        const fs::path map = frozen / "runs" / (std::to_string(run) + ".csv");
        hashes.push_back(hash_of_run(
            {map, {}, {}}, saves::read_replay(fs::path{map}.replace_extension(".replay")).inputs,
            {.endless_lives = true, .invincible = run % 2 == 0}, libraries));
    }
    return hashes;
}

/// With each coin of the stored terrains replaced by the examiner.
std::string hash_over_terrains(const std::string& library) {
    const Scratch scratch;
    const std::string legend = scratch.write("legend.toml", "examiner = ['o']");
    sim::InputTrack keys = saves::read_replay(frozen / "runs/1.replay").inputs;
    keys.cut(200);
    base::Hasher all;
    for (int terrain = 0; terrain < 20; ++terrain)
        all.add(hash_of_run({frozen / "terrain" / (std::to_string(terrain) + ".txt"), legend, {}},
                            keys, {true, true}, {fixture(library)}));
    return base::to_hex(all.value());
}

const std::vector<std::string> long_runs{"13f26a85c15a7a9c", "e6935dc3a48f4f5d", "af4dc229225d91d8",
                                         "fd029c21add24a85"};

TEST(PinnedHashes, LongRunsAgainstEveryBundledEnemyNeverChange) {
    EXPECT_EQ(hashes_of_long_runs({}), long_runs);
}

TEST(PinnedHashes, AWalkerBuiltForVersionOneGivesTheSameLongRuns) {
    EXPECT_EQ(hashes_of_long_runs({fixture("old_walker")}), long_runs);
}

TEST(PinnedHashes, TheMoverAndEveryQuestionAboutTerrainAnswerAsInVersionOne) {
    for (const char* library : {"old_examiner", "examiner"})
        EXPECT_EQ(hash_over_terrains(library), "d0f8d6f033d52c9b") << library;
}

} // namespace
} // namespace ledgehop::test
