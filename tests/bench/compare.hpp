#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>

namespace ledgehop::bench {

/// Some work, and how many things it does, such as walkers times ticks.
struct Work {
    std::function<void()> run;
    double things = 1;

    [[nodiscard]] double seconds_for_each() const {
        const auto start = std::chrono::steady_clock::now();
        run();
        return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count() /
               things;
    }
};

/// Runs the two by turns, so that a machine whose speed drifts is fair to both. Reports the time
/// of each for one thing, and their ratio.
inline void compare(benchmark::State& state, const Work& subject, const Work& baseline) {
    double subject_seconds = 0;
    double baseline_seconds = 0;
    for ([[maybe_unused]] auto each : state) {
        subject_seconds += subject.seconds_for_each();
        baseline_seconds += baseline.seconds_for_each();
    }
    state.counters["subject"] = {subject_seconds, benchmark::Counter::kAvgIterations};
    state.counters["baseline"] = {baseline_seconds, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = subject_seconds / baseline_seconds;
}

} // namespace ledgehop::bench
