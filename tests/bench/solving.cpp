#include "bench/compare.hpp"
#include "solver/solver.hpp"
#include "testkit/sketch.hpp"

#include <benchmark/benchmark.h>

namespace ledgehop::bench {
namespace {

/// So many times a stretch of 40 columns, with two pits, a wall, spikes and four enemies.
host::Game course_of(int stretches, std::size_t rows_of_sky) {
    const std::vector<std::string> stretch{
        "...........f............##..............", "........................##..............",
        "......w..........s......##..^^...h......", "#########.....#####################....#"};
    std::vector<std::string> rows(stretch.size());
    for (int repeat = 0; repeat < stretches; ++repeat)
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] += stretch[row];
    rows[2].front() = 'P';
    rows[2].back() = 'G';
    rows.insert(rows.begin(), rows_of_sky, std::string(rows[0].size(), '.'));
    return testkit::game_from_sketch(rows, {{{'f', "flyer"}, {'s', "spiny"}, {'h', "hopper"}}});
}

void solve_or_skip(benchmark::State& state, const host::Game& game) {
    host::Activity activity;
    if (!solver::solve(host::make_rules(game, activity),
                       {solver::Clock::now() + std::chrono::seconds{30}},
                       [](const solver::Status& /*status*/) {})
             .solution)
        state.SkipWithError("not solved");
}

void solve_200_columns(benchmark::State& state) {
    const host::Game game = course_of(5, 0);
    for ([[maybe_unused]] auto each : state)
        solve_or_skip(state, game);
}
BENCHMARK(solve_200_columns)->Unit(benchmark::kMillisecond);

void solve_four_times_the_length(benchmark::State& state) {
    const auto solving = [&state](int stretches) {
        return Work{[&state, game = course_of(stretches, 13)] { solve_or_skip(state, game); }};
    };
    compare(state, solving(20), solving(5));
}
BENCHMARK(solve_four_times_the_length)->MinTime(2)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
