// Frames of the adventure as the window drives them, short of the graphics card.
#include "adventure/adventure.hpp"
#include "support/driver.hpp"

#include <benchmark/benchmark.h>

#include <numeric>

namespace ledgehop::bench {
namespace {

/// The seconds that each takes, on the route to every gem.
std::vector<double> frames_of(const formats::PackStage& stage) {
    const test::Scratch home;
    app::Launch launch = test::launch_in(home);
    launch.files = test::adventure().files_of(stage, {});
    launch.replay = formats::read_replay(test::tour_of(stage));
    std::vector<double> frames(static_cast<std::size_t>(launch.replay->inputs.length()));
    test::Driver driver{home, launch};
    driver.game.log.reset();
    for (double& seconds : frames) {
        const auto start = std::chrono::steady_clock::now();
        driver.canvas.clear();
        driver.frames(1);
        seconds = std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
    }
    return frames;
}

/// The time is the mean frame of the stage where that is longest, which the label names.
void frame_of_heaviest_stage(benchmark::State& state) {
    for ([[maybe_unused]] auto each : state) {
        double heaviest = 0;
        for (const formats::PackStage& stage : test::adventure().stages) {
            std::vector<double> frames = frames_of(stage);
            const double mean =
                std::reduce(frames.begin(), frames.end()) / static_cast<double>(frames.size());
            if (mean < heaviest)
                continue;
            heaviest = mean;
            std::ranges::sort(frames);
            state.counters["slowest_percent"] = frames.at(frames.size() * 99 / 100);
            state.SetLabel(stage.file);
        }
        state.SetIterationTime(heaviest);
    }
}
BENCHMARK(frame_of_heaviest_stage)->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
