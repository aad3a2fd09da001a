#include "solver/search/segments.hpp"

#include "sim/step.hpp"
#include "solver/search/culling.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

// In the heuristic's tiles.
constexpr std::int64_t segment_length = 32;
/// The search runs this far past a segment's end, so that the segment does not end in a trap.
constexpr std::int64_t look_ahead = 8;
constexpr std::int64_t stall_limit_for_a_segment = 20'000'000;

sim::World without_far_enemies(sim::World world, const SearchContext& context, std::int64_t from,
                               std::int64_t to, int margin) {
    const Rect player = world.player.body.box;
    const Rect around = player.grown(margin * tile_size, margin * tile_size);
    const int reach =
        static_cast<int>(std::min<std::int64_t>(from - to, 1000) + margin) * tile_size;
    const Rect within_reach = player.grown(reach, reach);
    const level::Level& level = *context.rules.level;
    return culled(std::move(world), level.catalog, [&](Rect box) {
        const level::Cell cell = level::cell_of(box.center());
        return box.overlaps(around) || (box.overlaps(within_reach) && level.stage.contains(cell) &&
                                        context.heuristic.distance(cell) <= from + margin);
    });
}

/// Plays the keys in the whole world. If they get near enough, advances `world` and `route` to the
/// segment's end and returns true.
bool follow(const sim::InputTrack& keys, const SearchContext& context, std::int64_t near_enough,
            sim::World& world, sim::InputTrack& route) {
    sim::World played = world;
    std::optional<sim::World> at_end;
    sim::TickReport report;
    for (int tick = 1;
         tick <= keys.length() && played.deaths == 0 && Clock::now() < context.deadline; ++tick) {
        sim::step(played, keys.at(tick), context.rules, report);
        if (!at_end && context.heuristic.stands_within(played, near_enough + look_ahead))
            at_end = played;
    }
    if (context.target.is_missed(played))
        return false;
    if (played.outcome == sim::Outcome::cleared && played.deaths == 0)
        at_end = std::move(played);
    else if (played.deaths > 0 || !context.heuristic.stands_within(played, near_enough))
        return false;
    for (int tick = 1; tick <= at_end.value().tick - world.tick; ++tick)
        route.append(keys.at(tick));
    world = std::move(at_end).value();
    return true;
}

bool go_one_segment(const SearchContext& context, std::int64_t from, std::int64_t to,
                    sim::World& world, sim::InputTrack& route) {
    for (const int margin : margins) {
        const std::optional<sim::InputTrack> keys =
            search(context, without_far_enemies(world, context, from, to, margin),
                   {stall_limit_for_a_segment, to});
        if (!keys)
            return false;
        if (follow(*keys, context, to, world, route))
            return true;
    }
    return false;
}

} // namespace

std::optional<sim::InputTrack> solve_by_segments(const SearchContext& context, sim::World world) {
    const Heuristic& heuristic = context.heuristic;
    sim::InputTrack route;
    while (world.outcome != sim::Outcome::cleared) {
        const std::int64_t from = heuristic.distance(heuristic.cell_of(world));
        if (from > Distances::no_way / 2)
            return std::nullopt;
        const std::int64_t to =
            from > segment_length + 2 * look_ahead ? from - segment_length - look_ahead : -1;
        if (!go_one_segment(context, from, to, world, route))
            return std::nullopt;
    }
    return route;
}

} // namespace ledgehop::solver
