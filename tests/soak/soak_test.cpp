#include "check/random_stage.hpp"
#include "formats/packs/pack.hpp"
#include "session/attempt.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <malloc.h>
#include <unistd.h>

namespace ledgehop::test {
namespace {

// Under sanitizers a tick is some thirty times slower, and they find leaks by themselves.
#ifdef __SANITIZE_ADDRESS__
constexpr int ticks_a_stage = 1200;
#else
constexpr int ticks_a_stage = 21'000;
#endif

struct Holdings {
    std::size_t heap = 0;
    std::ptrdiff_t open_files = 0;
    std::ptrdiff_t temporary_files = 0;
    std::size_t processes = 0;
};

class Soak : public testing::Test {
protected:
    Soak() { setenv("TMPDIR", scratch.path().c_str(), 1); }
    ~Soak() override { unsetenv("TMPDIR"); }

    /// A campaign stage with a glider beside the player, whose library is the one that changes.
    host::Game load(const formats::PackStage& stage) const {
        level::Level level =
            *formats::load_level(pack.files_of(stage, {}), registry.plugins().catalog,
                                 {.endless_lives = true})
                 .level;
        std::vector<level::Tiles> cells;
        cells.reserve(static_cast<std::size_t>(level.stage.columns()) *
                      static_cast<std::size_t>(level.stage.rows()));
        for (int index = 0; index < level.stage.columns() * level.stage.rows(); ++index)
            cells.push_back(
                level.stage.at({index % level.stage.columns(), index / level.stage.columns()}));
        std::vector<level::Placement> enemies = level.stage.enemies();
        enemies.push_back({level.stage.start().value(), "glider", {}, {}});
        return game_from({level.stage.columns(), cells, enemies}, registry.plugins(),
                         level.assists);
    }

    void install(const char* version) {
        scratch.copy_in(fixture(version), "mods/glider.so");
        registry.poll();
        registry.poll();
    }

    /// Random keys, with rewinds and reloads. The first library crashes at tick 30.
    void play(const formats::PackStage& stage, std::uint32_t seed) {
        check::Dice dice{seed};
        const sim::InputTrack keys = check::random_inputs(seed, ticks_a_stage);
        install("glider_crashing");
        session::Attempt attempt{load(stage), {}};
        for (int tick = 1; tick <= ticks_a_stage; ++tick) {
            if (attempt.has_ended() || dice.one_in(500))
                attempt.seek(attempt.tick() - dice.between(1, 200));
            attempt.play(keys.at(tick));
            if (tick % (ticks_a_stage / 3) == 0) {
                install(reloads++ % 2 == 0 ? "glider_fast" : "glider_rebuilt");
                attempt.reload(load(stage));
            }
        }
        faults += attempt.take_problems().size();
    }

    Holdings play_campaign(std::uint32_t round) {
        for (const formats::PackStage& stage : pack.stages)
            play(stage, ++round * 100);
        const auto entries_in = [](const fs::path& folder) {
            return std::distance(fs::directory_iterator{folder}, {});
        };
        const struct mallinfo2 heap = mallinfo2();
        return {heap.uordblks + heap.hblkhd, entries_in("/proc/self/fd"),
                entries_in(scratch.path()), children_of(getpid()).size()};
    }

    Scratch scratch;
    formats::Pack pack = formats::read_pack(source_file("maps/campaign"));
    host::Registry registry = registry_with({scratch / "mods"}, host::Isolation::guarded);
    std::size_t faults = 0;
    int reloads = 0;
};

/// Four rounds of twelve stages make over a million ticks.
TEST_F(Soak, NothingGrowsAcrossTheCampaignWithRewindsReloadsAndCrashes) {
    const Holdings first = play_campaign(0);
    Holdings last;
    for (std::uint32_t round = 1; round < 4; ++round)
        last = play_campaign(round * 20);
    EXPECT_EQ(faults, 4 * pack.stages.size());
    EXPECT_LE(last.heap, first.heap + 64 * 1024);
    EXPECT_EQ(last.open_files, first.open_files);
    EXPECT_EQ(last.temporary_files, first.temporary_files);
    EXPECT_EQ(last.processes, 0U);
}

} // namespace
} // namespace ledgehop::test
