// A world that moves.
#include "bench/allocations.hpp"
#include "bench/compare.hpp"
#include "host/worker/batch.hpp"
#include "sim/step.hpp"
#include "support/games.hpp"

namespace ledgehop::bench {
namespace {

/// Each lift carries a walker, and goes up and across.
host::Game lifts_with_riders(int lifts, int a_row) {
    constexpr Size plot{6, 4};
    const int columns = a_row * plot.w;
    const int cells = columns * (lifts / a_row + 1) * plot.h;
    std::vector<level::Placement> placed;
    for (int index = 0; index < lifts; ++index) {
        const level::Cell cell{index % a_row * plot.w + 1, index / a_row * plot.h + 3};
        placed.push_back({{cell.column, cell.row - 1}, "walker", {}, {}});
        placed.push_back({cell, "lift", {}, {{"dx", 2}, {"dy", -1}, {"pause", 0}}});
    }
    return test::game_from(
        {columns, std::vector<level::Tiles>(static_cast<std::size_t>(cells)), placed},
        test::test_plugins());
}

Work ticks_of(const host::Game& game, int ticks, double things_a_tick) {
    static host::Activity unwatched;
    return {[ticks, rules = host::make_rules(game, unwatched),
             world = host::run_batch(game, {}, 10).world, report = sim::TickReport{}]() mutable {
                for (int tick = 0; tick < ticks; ++tick)
                    sim::step(world, {}, rules, report);
            },
            ticks * things_a_tick};
}

void thousand_lifts(benchmark::State& state) {
    const Work tick = ticks_of(lifts_with_riders(1000, 100), 1, 1);
    for (int warm_up = 0; warm_up < 300; ++warm_up)
        tick.run();
    std::int64_t allocated = 0;
    for ([[maybe_unused]] auto each : state) {
        const std::int64_t before = allocations();
        tick.run();
        allocated += allocations() - before;
    }
    state.counters["allocations"] = static_cast<double>(allocated);
}
BENCHMARK(thousand_lifts)->Unit(benchmark::kMicrosecond);

void ten_times_the_lifts(benchmark::State& state, int a_row, int more_a_row) {
    compare(state, ticks_of(lifts_with_riders(10'000, more_a_row), 10, 10'000),
            ticks_of(lifts_with_riders(1000, a_row), 100, 1000));
}
BENCHMARK_CAPTURE(ten_times_the_lifts, wide, 1000, 10'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ten_times_the_lifts, tall, 10, 10)->Unit(benchmark::kMillisecond);

/// Of a map that is all coins and bricks, with 100 of each gone.
Work world_copies(int side) {
    const auto cells = static_cast<std::size_t>(side) * static_cast<std::size_t>(side);
    const host::Game game =
        test::game_from({side, std::vector(cells, level::tile::coin | level::tile::brick), {}},
                        test::test_plugins());
    sim::World world = sim::empty_world(*game.level);
    for (int column = 0; column < 100; ++column) {
        world.taken.add(static_cast<std::size_t>(column) * 99);
        world.state.tiles.push_back({{column, 0}, level::tile::coin});
    }
    constexpr int copies = 1000;
    return {[world] {
                for (int count = 0; count < copies; ++count) {
                    sim::World copy = world;
                    benchmark::DoNotOptimize(copy);
                }
            },
            copies};
}

void copying_with_400_times_the_map(benchmark::State& state) {
    compare(state, world_copies(2000), world_copies(100));
}
BENCHMARK(copying_with_400_times_the_map)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
