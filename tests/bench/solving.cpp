#include "solver/solver.hpp"
#include "testkit/sketch.hpp"

#include <benchmark/benchmark.h>

namespace ledgehop::bench {
namespace {

/// Five times a stretch with two pits, a wall, spikes and four enemies.
void solve_200_columns(benchmark::State& state) {
    const std::vector<std::string> stretch{
        "...........f............##..............", "........................##..............",
        "......w..........s......##..^^...h......", "#########.....#####################....#"};
    std::vector<std::string> rows(stretch.size());
    for (int repeat = 0; repeat < 5; ++repeat)
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] += stretch[row];
    rows[2].front() = 'P';
    rows[2].back() = 'G';
    const host::Game game =
        testkit::game_from_sketch(rows, {{{'f', "flyer"}, {'s', "spiny"}, {'h', "hopper"}}});
    host::Activity activity;
    for ([[maybe_unused]] auto each : state)
        if (!solver::solve(host::make_rules(game, activity),
                           {solver::Clock::now() + std::chrono::seconds{30}},
                           [](const solver::Status& /*status*/) {})
                 .solution)
            state.SkipWithError("not solved");
}
BENCHMARK(solve_200_columns)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
