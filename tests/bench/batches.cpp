// Whole runs of a stage.
#include "bench/allocations.hpp"
#include "bench/crowd.hpp"
#include "host/folders.hpp"
#include "host/worker/batch.hpp"
#include "maps/maps.hpp"
#include "saves/replay.hpp"
#include "sim/step.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

namespace ledgehop::bench {
namespace {

host::Game campaign_stage(const char* name, const host::Plugins& plugins) {
    const maps::LevelFiles files{test::source_file("maps/campaign") / name, {}, {}};
    return {maps::load_level(files, plugins.catalog, {.endless_lives = true}).level, plugins};
}

/// Counts what ticks allocate once the report has grown to its size.
void count_allocations(benchmark::State& state, const host::Game& game,
                       const sim::InputTrack& inputs) {
    host::Activity activity;
    const sim::Rules rules = host::make_rules(game, activity);
    sim::TickReport report;
    for ([[maybe_unused]] auto each : state) {
        sim::World world = host::run_batch(game, {}, 0).world;
        const std::int64_t before = allocations();
        while (world.tick < inputs.length())
            sim::step(world, inputs.at(world.tick + 1), rules, report);
        state.counters["allocations"] = static_cast<double>(allocations() - before);
    }
}

void allocations_in_a_winning_run(benchmark::State& state) {
    count_allocations(
        state, campaign_stage("2-1.txt", test::test_plugins()),
        saves::read_replay(test::source_file("maps/campaign/replays/2-1.replay")).inputs);
}
BENCHMARK(allocations_in_a_winning_run)->Iterations(3)->Unit(benchmark::kMillisecond);

/// With one enemy that asks for its neighbours on every tick.
void allocations_in_a_crowd(benchmark::State& state) {
    const std::string map =
        "watcher" + test::repeated(",walker", 10'000) + "\n1" + test::repeated(",1", 10'000);
    sim::InputTrack no_keys;
    no_keys.append({}, 600);
    count_allocations(state, test::game_from(map, test::test_plugins()), no_keys);
}
BENCHMARK(allocations_in_a_crowd)->Iterations(3)->Unit(benchmark::kMillisecond);

/// What `sim` does, from finding the plugins to the last tick.
Work sim_command(host::Isolation isolation, bool crowded) {
    return {[=] {
        const host::Registry registry{{host::game_plugin_folder()}, {.isolation = isolation}};
        const host::Game game = crowded ? test::game_from(crowd_of(10'000), registry.plugins())
                                        : campaign_stage("3-3.txt", registry.plugins());
        benchmark::DoNotOptimize(
            host::run_batch(game, {}, crowded ? 12'000 : 1'000'000).world.tick);
    }};
}

void guarded_against_in_process(benchmark::State& state, bool crowded) {
    compare(state, sim_command(host::Isolation::guarded, crowded),
            sim_command(host::Isolation::in_process, crowded));
}
BENCHMARK_CAPTURE(guarded_against_in_process, stage, false)
    ->Iterations(4)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(guarded_against_in_process, crowd, true)
    ->Iterations(4)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
