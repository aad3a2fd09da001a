#include "support/desktop.hpp"

#include <benchmark/benchmark.h>

#include <fstream>
#include <thread>

namespace ledgehop::bench {
namespace {

/// Counts a process's share of each resident page, so that a parent and its worker add up.
double megabytes_of(pid_t process) {
    std::ifstream table{"/proc/" + std::to_string(process) + "/smaps"};
    double kilobytes = 0;
    for (std::string line; std::getline(table, line);)
        kilobytes += line.starts_with("Pss:") ? std::stod(line.substr(4)) : 0;
    return kilobytes / 1024;
}

/// Runs a program under Xvfb until it says that it has drawn, and then weighs it.
void until_first_frame(benchmark::State& state, const test::Words& command) {
    const test::Scratch home;
    const test::Desktop desktop{home};
    for ([[maybe_unused]] auto each : state) {
        const auto start = std::chrono::steady_clock::now();
        const test::Process program{home, command, {desktop.variable(), "SDL_AUDIODRIVER=dummy"}};
        if (!test::eventually(
                [&] { return program.err().find("first frame") != std::string::npos; }))
            state.SkipWithError("no frame");
        state.SetIterationTime(
            std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count());

        std::this_thread::sleep_for(std::chrono::seconds{1});
        state.counters["MB"] = megabytes_of(program.id());
        for (const pid_t worker : test::children_of(program.id()))
            state.counters["MB"] += megabytes_of(worker);
    }
}

void start_game(benchmark::State& state) {
    until_first_frame(state, {test::game_program(), "--log-level", "debug"});
}
BENCHMARK(start_game)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);

void start_stage(benchmark::State& state) {
    until_first_frame(state, {test::game_program(), "play",
                              test::source_file("maps/campaign/3-3.txt"), "--log-level", "debug"});
}
BENCHMARK(start_stage)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);

void start_empty_window(benchmark::State& state) {
    until_first_frame(state,
                      {test::fs::path{test::game_program()}.replace_filename("empty_window")});
}
BENCHMARK(start_empty_window)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);

/// The processor time of all of a process's threads.
double seconds_used_by(pid_t process) {
    clockid_t clock{};
    timespec used{};
    clock_getcpuclockid(process, &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

/// The game's own process, once the solver has finished. `key` is pressed first, unless empty.
void share_of_a_core(benchmark::State& state, const std::string& command, const std::string& key) {
    const test::Scratch home;
    const test::Desktop desktop{home};
    test::GameWindow window{
        home, desktop, {command, test::source_file("maps/adventure/marsh-1.txt")}};
    if (!key.empty())
        window.tap(key);
    const pid_t game = window.process().id();
    const auto workers_seconds = [&] {
        double sum = 0;
        for (const pid_t worker : test::children_of(game))
            sum += seconds_used_by(worker);
        return sum;
    };
    for (double before = -1; command == "edit" && before != workers_seconds();) {
        before = workers_seconds();
        std::this_thread::sleep_for(std::chrono::seconds{1});
    }
    std::this_thread::sleep_for(std::chrono::seconds{2});
    constexpr std::chrono::seconds span{3};
    for ([[maybe_unused]] auto each : state) {
        const double before = seconds_used_by(game);
        std::this_thread::sleep_for(span);
        state.counters["percent"] = 100 * (seconds_used_by(game) - before) / span.count();
    }
}
BENCHMARK_CAPTURE(share_of_a_core, idle_editor, "edit", "")->Iterations(1);
BENCHMARK_CAPTURE(share_of_a_core, paused, "play", "Escape")->Iterations(1);

/// From a save in a scaffolded project to the game's notice of the reload.
void reload_after(benchmark::State& state, bool with_build) {
    const test::Scratch home;
    const test::Desktop desktop{home};
    test::run_game(home, {"plugin", "new", "slime"});
    test::run_game(home, {"plugin", "build", "slime/slime.cpp", "slime.so"});
    test::GameWindow window{home,
                            desktop,
                            {"play", "slime/sandbox.csv", "--plugins",
                             with_build ? "slime/slime.cpp" : "slime.so", "--watch"}};
    int version = 0;
    for ([[maybe_unused]] auto each : state) {
        const std::size_t said = window.process().err().size();
        const std::string file = with_build ? "slime/slime.cpp" : "slime.so";
        home.write(file, home.read(file) + "int version" + std::to_string(++version) + ";\n");
        if (!test::eventually(
                [&] { return window.process().err().find("Reloaded", said) != std::string::npos; }))
            state.SkipWithError("no reload");
    }
}
BENCHMARK_CAPTURE(reload_after, writing_the_library, false)
    ->UseRealTime()
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reload_after, saving_the_source, true)
    ->UseRealTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
