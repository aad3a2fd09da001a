#include "bench/compare.hpp"
#include "bench/course.hpp"
#include "solver/solver.hpp"

#include <benchmark/benchmark.h>

namespace ledgehop::bench {
namespace {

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
