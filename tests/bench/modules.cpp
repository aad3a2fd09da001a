// Enemies as WebAssembly, against their native builds.
#include "bench/crowd.hpp"
#include "host/worker/batch.hpp"
#include "maps/maps.hpp"
#include "sim/picture.hpp"
#include "sim/step.hpp"
#include "solver/solver.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

namespace ledgehop::bench {
namespace {

const host::Plugins& bundled_as(bool are_modules) {
    static const host::Registry native = test::registry_with({}, host::Isolation::in_process);
    static const host::Registry modules = test::registry_with(
        {std::filesystem::path{test::module_fixture("bundled/walker")}.parent_path()},
        host::Isolation::in_process);
    return (are_modules ? modules : native).plugins();
}

host::Game a_hundred(const std::string& kind, bool are_modules) {
    return test::game_from(test::repeated("0," + kind + ",0,0,", 100) + "0\n" +
                               test::repeated("1,1,1,0,", 100) + "1",
                           bundled_as(are_modules));
}

/// Each thing is a whole tick.
Work ticks_of_a_hundred(const std::string& kind, bool are_modules) {
    static host::Activity unwatched;
    constexpr int ticks = 100;
    const host::Game game = a_hundred(kind, are_modules);
    return {[rules = host::make_rules(game, unwatched), world = host::run_batch(game, {}, 10).world,
             report = sim::TickReport{}]() mutable {
                for (int tick = 0; tick < ticks; ++tick)
                    sim::step(world, {}, rules, report);
            },
            ticks};
}

void hundred_modules(benchmark::State& state, const std::string& kind) {
    compare(state, ticks_of_a_hundred(kind, true), ticks_of_a_hundred(kind, false));
}
BENCHMARK_CAPTURE(hundred_modules, walkers, "walker");
BENCHMARK_CAPTURE(hundred_modules, flyers, "flyer");
BENCHMARK_CAPTURE(hundred_modules, lifts, "lift dx=1");
BENCHMARK_CAPTURE(hundred_modules, chains, "chain");
BENCHMARK_CAPTURE(hundred_modules, lasers, "laser period=200");

/// The `draw` hooks of one frame, with the copy of the world that they work on.
Work picture_of_a_hundred(const std::string& kind, bool are_modules) {
    static host::Activity unwatched;
    const host::Game game = a_hundred(kind, are_modules);
    return {
        [rules = host::make_rules(game, unwatched), world = host::run_batch(game, {}, 10).world] {
            benchmark::DoNotOptimize(sim::draw_picture(world, rules, {{0, -240, 960, 540}, 0.5F}));
        }};
}

void drawing_a_hundred(benchmark::State& state, const std::string& kind) {
    compare(state, picture_of_a_hundred(kind, true), picture_of_a_hundred(kind, false));
}
BENCHMARK_CAPTURE(drawing_a_hundred, chains, "chain");
BENCHMARK_CAPTURE(drawing_a_hundred, lasers, "laser period=200");

Work solving(const std::string& map, bool are_modules) {
    static host::Activity unwatched;
    const host::Plugins& plugins = bundled_as(are_modules);
    const host::Game game{maps::load_level({test::source_file(map), {}, {}}, plugins.catalog).level,
                          plugins};
    return {[rules = host::make_rules(game, unwatched)] {
        if (!solver::solve(rules, {solver::Clock::now() + std::chrono::seconds{300}},
                           [](const solver::Status& /*status*/) {})
                 .solution)
            throw std::runtime_error{"not solved"};
    }};
}

void solving_with_modules(benchmark::State& state, const std::string& map) {
    compare(state, solving(map, true), solving(map, false));
}
BENCHMARK_CAPTURE(solving_with_modules, first_stage, "maps/campaign/1-1.txt");
BENCHMARK_CAPTURE(solving_with_modules, vines, "maps/examples/vine.txt");

} // namespace
} // namespace ledgehop::bench
