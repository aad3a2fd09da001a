#include "bench/compare.hpp"
#include "bench/course.hpp"
#include "maps/map_writers.hpp"
#include "solver/solve_report.hpp"
#include "support/generated_stages.hpp"
#include "support/process.hpp"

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

Work running(const std::string& program, const test::Words& arguments) {
    return {[=] {
        const test::Scratch home;
        if (test::run(home, test::joined({program}, arguments)).status != 0)
            throw std::runtime_error{"not solved"};
    }};
}

void solve_the_adventure(benchmark::State& state) {
    const test::Scratch home;
    for ([[maybe_unused]] auto each : state)
        if (test::run_game(home, {"solve", test::source_file("maps/adventure")}).status != 0)
            throw std::runtime_error{"not solved"};
}
BENCHMARK(solve_the_adventure)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// Through the command, with its start and its replay of the route.
void solve_ten_times_the_length(benchmark::State& state) {
    const test::Scratch home;
    const auto solving = [&](int spans) {
        const host::Game game = course_of(spans, 13);
        const std::string map = maps::format_tiled_map(game.level->stage, game.level->catalog, "");
        return running(test::game_program(),
                       {"solve", home.write(std::to_string(spans) + ".tmj", map)});
    };
    compare(state, solving(50), solving(5));
}
BENCHMARK(solve_ten_times_the_length)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);

/// The tests use the first 40 seeds, and the search was tuned on the first 200.
void solve_generated_stages(benchmark::State& state) {
    std::vector<double> times;
    double solved = 0;
    for (std::uint32_t seed = 1000; [[maybe_unused]] auto each : state) {
        host::Activity activity;
        const sim::Rules rules = host::make_rules(test::winnable_stage(seed++).game, activity);
        times.push_back(Work{[&] {
                            solved += solver::solve(
                                          rules, {solver::Clock::now() + std::chrono::seconds{5}},
                                          [](const solver::Status& /*status*/) {
                                          }).solution
                                          ? 1
                                          : 0;
                        }}.seconds_for_each());
        state.SetIterationTime(times.back());
    }
    std::ranges::sort(times);
    state.counters["solved_in_5_s"] = solved;
    state.counters["median"] = times.at(times.size() / 2);
    state.counters["slowest"] = times.back();
}
BENCHMARK(solve_generated_stages)->UseManualTime()->Iterations(300)->Unit(benchmark::kMillisecond);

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
