#include "bench/crowd.hpp"
#include "formats/csv_map.hpp"
#include "formats/map_writers.hpp"
#include "solver/solver.hpp"
#include "support/desktop.hpp"
#include "support/games.hpp"
#include "testkit/sketch.hpp"

#include <malloc.h>

#include <fstream>
#include <thread>

namespace ledgehop::bench {
namespace {

std::size_t heap_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void load_csv(benchmark::State& state) {
    const sim::Catalog& catalog = test::test_plugins().catalog;
    formats::MapFile crowd{
        crowd_of(static_cast<int>(state.range())), {}, formats::Problems{""}, {}};
    const std::string text = formats::format_csv_map(crowd, catalog);
    const int cells = crowd.stage.columns() * crowd.stage.rows();
    for ([[maybe_unused]] auto each : state) {
        const std::size_t before = heap_in_use();
        const formats::MapFile map = formats::parse_csv_map(text, "", catalog, {});
        state.counters["bytes_a_cell"] = static_cast<double>(heap_in_use() - before) / cells;
    }
    report_time_for_each(state, "cell", cells);
}
BENCHMARK(load_csv)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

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
                           solver::Clock::now() + std::chrono::seconds{30},
                           [](const solver::Status& /*status*/) {})
                 .solution)
            state.SkipWithError("not solved");
}
BENCHMARK(solve_200_columns)->Unit(benchmark::kMillisecond);

/// Its share of each page that it has in memory, so that a parent and its worker add up.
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
        const test::Process program{home, command, {desktop.variable(), "ALSOFT_DRIVERS=null"}};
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

/// From the start of a command in a scaffolded project to the game's notice of the reload.
void reload_after(benchmark::State& state, bool with_build) {
    const test::Scratch home;
    const test::Desktop desktop{home};
    test::run_game(home, {"plugin", "new", "slime"});
    test::run(home, {"sh", "-c",
                     "cd slime && cmake -B build && cmake --build build && cp build/slime.so .."});
    test::GameWindow window{
        home, desktop, {"play", "slime/sandbox.csv", "--plugins", "slime/build", "--watch"}};
    int version = 0;
    for ([[maybe_unused]] auto each : state) {
        const std::size_t said = window.process().err().size();
        if (with_build) {
            home.write("slime/slime.cpp", home.read("slime/slime.cpp") + "int version" +
                                              std::to_string(++version) + ";\n");
            test::run(home, {"cmake", "--build", "slime/build"});
        } else {
            home.write("slime/build/slime.so", home.read("slime.so") + std::to_string(++version));
        }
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
