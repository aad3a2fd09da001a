#include "bench/crowd.hpp"
#include "formats/maps.hpp"
#include "formats/replay.hpp"
#include "host/batch.hpp"
#include "sim/step.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

namespace ledgehop::bench {
namespace {

void world_tick(benchmark::State& state) {
    const host::Game game =
        test::game_from(crowd_of(static_cast<int>(state.range())), test::test_plugins());
    host::Activity activity;
    const sim::Rules rules = host::make_rules(game, activity);
    sim::World world = host::run_batch(game, {}, 10).world;
    sim::TickReport report;
    for ([[maybe_unused]] auto each : state)
        sim::step(world, {}, rules, report);
    report_time_for_each(state, "walker", state.range());
}
BENCHMARK(world_tick)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMicrosecond);

/// The walker's rules and the same mover, inlined, with no plugin, checks, events or contacts.
[[gnu::flatten]] void bare_loop(benchmark::State& state) {
    const sim::Stage stage = crowd_of(static_cast<int>(state.range()));
    std::vector<Body> bodies;
    for (const sim::Placement& walker : stage.enemies())
        bodies.emplace_back().box = walker.cell.standing({28, 28});
    for ([[maybe_unused]] auto each : state) {
        for (Body& body : bodies) {
            body.velocity.x = 72.0F * body.facing;
            body.fall(1800, 600);
            if (sim::move_body(stage, body).hit.wall ||
                (body.on_ground &&
                 !stage.has(sim::cell_of(body.ledge_probe().center()), sim::thing::ground)))
                body.turn_around();
        }
        benchmark::DoNotOptimize(bodies.data());
        benchmark::ClobberMemory();
    }
    report_time_for_each(state, "walker", state.range());
}
BENCHMARK(bare_loop)->Arg(10'000)->Unit(benchmark::kMicrosecond);

host::Game campaign_stage(const char* name, const host::Plugins& plugins) {
    const formats::LevelFiles files{test::source_file("maps/campaign") / name, {}, {}};
    return {formats::load_level(files, plugins.catalog, {.endless_lives = true}).level, plugins};
}

/// Counts what ticks allocate once the report has grown to its size, on a stage's winning run.
void allocations_in_ticks(benchmark::State& state) {
    const host::Game game = campaign_stage("2-1.txt", test::test_plugins());
    const sim::InputTrack inputs =
        formats::read_replay(test::source_file("maps/campaign/replays/2-1.replay")).inputs;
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
    report_time_for_each(state, "tick", inputs.length());
}
BENCHMARK(allocations_in_ticks)->Iterations(20)->Unit(benchmark::kMillisecond);

/// What `sim` does, from finding the plugins to the last tick.
void sim_command(benchmark::State& state, host::Isolation isolation, bool crowded) {
    for ([[maybe_unused]] auto each : state) {
        const host::Shelf shelf = test::shelf_with({}, isolation);
        const host::Game game = crowded ? test::game_from(crowd_of(10'000), shelf.plugins())
                                        : campaign_stage("3-3.txt", shelf.plugins());
        benchmark::DoNotOptimize(host::run_batch(game, {}, crowded ? 8000 : 1'500'000).world.tick);
    }
}
BENCHMARK_CAPTURE(sim_command, stage_guarded, host::Isolation::guarded, false)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sim_command, stage_in_process, host::Isolation::in_process, false)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sim_command, crowd_guarded, host::Isolation::guarded, true)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sim_command, crowd_in_process, host::Isolation::in_process, true)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
