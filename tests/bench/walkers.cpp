#include "bench/crowd.hpp"
#include "physics/mover.hpp"

namespace ledgehop::bench {
namespace {

constexpr int crowd = 10'000;
constexpr int ticks_a_turn = 200;

/// For a profiler.
void world_tick(benchmark::State& state) {
    const Work tick = world_ticks(crowd, 1);
    for ([[maybe_unused]] auto each : state)
        tick.run();
}
BENCHMARK(world_tick)->Unit(benchmark::kMicrosecond);

/// The walker's rules and the same mover, inlined, with no plugin, checks, events or contacts.
[[gnu::flatten]] void bare_tick(physics::Squares terrain, std::vector<Body>& bodies) {
    for (Body& body : bodies) {
        body.velocity.x = 72.0F * body.facing;
        body.fall(1800, 600);
        if (physics::move_body(terrain, body).hit.wall ||
            (body.on_ground && !terrain.covers_any(body.ledge_probe(), level::tiles::ground)))
            body.turn_around();
    }
    benchmark::DoNotOptimize(bodies.data());
    benchmark::ClobberMemory();
}

void tick_against_bare_loop(benchmark::State& state) {
    const level::StageMap stage = crowd_of(crowd);
    std::vector<Body> bodies;
    for (const level::Placement& walker : stage.enemies())
        bodies.emplace_back().box = walker.cell.standing({28, 28});
    const auto bare_ticks = [&] {
        for (int tick = 0; tick < ticks_a_turn; ++tick)
            bare_tick(physics::Squares{stage}, bodies);
    };
    compare(state, world_ticks(crowd, ticks_a_turn), {bare_ticks, crowd * ticks_a_turn});
}
BENCHMARK(tick_against_bare_loop)->MinTime(2)->Unit(benchmark::kMillisecond);

void ten_times_the_crowd(benchmark::State& state) {
    compare(state, world_ticks(10 * crowd, ticks_a_turn / 10), world_ticks(crowd, ticks_a_turn));
}
BENCHMARK(ten_times_the_crowd)->MinTime(2)->Unit(benchmark::kMillisecond);

void crowd_with_one(benchmark::State& state, Extra extra) {
    compare(state, world_ticks(crowd / 2, ticks_a_turn, extra),
            world_ticks(crowd / 2, ticks_a_turn));
}
BENCHMARK_CAPTURE(crowd_with_one, ladder, Extra::ladder)->MinTime(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowd_with_one, slope, Extra::slope)->MinTime(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowd_with_one, lift, Extra::lift)->MinTime(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
