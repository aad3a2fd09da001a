#include "check/random_stage.hpp"
#include "packs/pack.hpp"
#include "session/attempt.hpp"
#include "soak/soak.hpp"
#include "support/games.hpp"

namespace ledgehop::test {
namespace {

constexpr int ticks_a_stage = soaks_briefly ? 1200 : 21'000;

class CampaignSoak : public Soak {
protected:
    /// A campaign stage with a glider beside the player, whose library is the one that changes.
    host::Game load(const packs::PackStage& stage) const {
        level::Level level = *maps::load_level(pack.files_of(stage, {}), registry.plugins().catalog,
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
    void play(const packs::PackStage& stage, std::uint32_t seed) {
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

    Scratch scratch;
    packs::Pack pack = packs::read_pack(source_file("maps/campaign"));
    host::Registry registry = registry_with({scratch / "mods"}, host::Isolation::guarded);
    std::size_t faults = 0;
    int reloads = 0;
};

/// Four rounds of twelve stages make over a million ticks.
TEST_F(CampaignSoak, LONG_NothingGrowsWithRewindsReloadsAndCrashes) {
    expect_no_growth(4, [&](std::uint32_t seed) {
        seed *= 20;
        for (const packs::PackStage& stage : pack.stages)
            play(stage, ++seed * 100);
    });
    EXPECT_EQ(faults, 4 * pack.stages.size());
}

} // namespace
} // namespace ledgehop::test
