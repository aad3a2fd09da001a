#include "bench/compare.hpp"
#include "bench/course.hpp"
#include "solver/solve_report.hpp"

#include <benchmark/benchmark.h>

#include <thread>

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
    const auto solving = [&state](int spans) {
        return Work{[&state, game = course_of(spans, 13)] { solve_or_skip(state, game); }};
    };
    compare(state, solving(20), solving(5));
}
BENCHMARK(solve_four_times_the_length)->MinTime(2)->Unit(benchmark::kMillisecond);

/// From starting a worker, as the editor does after an edit.
void first_route_of_200_columns(benchmark::State& state) {
    host::Game game = course_of(5, 13);
    game.isolation = host::Isolation::guarded;
    for ([[maybe_unused]] auto each : state) {
        bool has_path = false;
        host::RunningJob job = solver::start_solve_report(
            game, {solver::Clock::now() + std::chrono::seconds{30}},
            [&](const solver::SolveReport& update) { has_path = !update.path.empty(); });
        while (!job.poll() && !has_path)
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        if (!has_path)
            state.SkipWithError("not solved");
    }
}
BENCHMARK(first_route_of_200_columns)->UseRealTime()->Unit(benchmark::kMillisecond);

void review_four_times_the_length(benchmark::State& state) {
    const auto reviewing = [](int spans) {
        return Work{[game = course_of(spans, 13)] {
            host::Activity activity;
            solver::solve_and_review(
                host::make_rules(game, activity), {solver::Clock::now() + std::chrono::minutes{2}},
                solver::Pickups::ignored, [](const solver::SolveReport& /*update*/) {});
        }};
    };
    compare(state, reviewing(20), reviewing(5));
}
BENCHMARK(review_four_times_the_length)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
