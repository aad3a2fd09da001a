#include "solver/legs.hpp"

#include "sim/step.hpp"
#include "solver/culling.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

// In the heuristic's tiles.
constexpr std::int64_t leg_length = 32;
/// A leg is searched this much further than it is kept, so that it ends where there is a way on.
constexpr std::int64_t look_ahead = 8;
constexpr std::int64_t patience_for_a_leg = 20'000'000;

sim::World without_far_enemies(sim::World world, const SearchContext& expedition, std::int64_t from,
                               std::int64_t to, int margin) {
    const Rect player = world.player.body.box;
    const Rect around = player.grown(margin * tile_size, margin * tile_size);
    const int reach =
        static_cast<int>(std::min<std::int64_t>(from - to, 1000) + margin) * tile_size;
    const Rect within_reach = player.grown(reach, reach);
    const level::Level& level = *expedition.rules.level;
    return culled(std::move(world), level.catalog, [&](Rect box) {
        const level::Cell cell = level::cell_of(box.center());
        return box.overlaps(around) || (box.overlaps(within_reach) && level.stage.contains(cell) &&
                                        expedition.heuristic.distance(cell) <= from + margin);
    });
}

/// Plays the keys in the whole world. If they get as near as they should, it takes that world and
/// the route on to the leg's end, and returns true.
bool follow(const sim::InputTrack& keys, const SearchContext& expedition, std::int64_t near_enough,
            sim::World& world, sim::InputTrack& route) {
    sim::World played = world;
    std::optional<sim::World> at_end;
    sim::TickReport report;
    for (int tick = 1;
         tick <= keys.length() && played.deaths == 0 && Clock::now() < expedition.deadline;
         ++tick) {
        sim::step(played, keys.at(tick), expedition.rules, report);
        if (!at_end && expedition.heuristic.stands_within(played, near_enough + look_ahead))
            at_end = played;
    }
    if (played.outcome == sim::Outcome::cleared && played.deaths == 0)
        at_end = std::move(played);
    else if (played.deaths > 0 || !expedition.heuristic.stands_within(played, near_enough))
        return false;
    for (int tick = 1; tick <= at_end.value().tick - world.tick; ++tick)
        route.append(keys.at(tick));
    world = std::move(at_end).value();
    return true;
}

bool go_one_leg(const SearchContext& expedition, std::int64_t from, std::int64_t to,
                sim::World& world, sim::InputTrack& route) {
    for (const int margin : margins) {
        const std::optional<sim::InputTrack> keys =
            search(expedition, without_far_enemies(world, expedition, from, to, margin),
                   {patience_for_a_leg, to});
        if (!keys)
            return false;
        if (follow(*keys, expedition, to, world, route))
            return true;
    }
    return false;
}

} // namespace

std::optional<sim::InputTrack> solve_by_legs(const SearchContext& expedition, sim::World world) {
    const Heuristic& heuristic = expedition.heuristic;
    sim::InputTrack route;
    while (world.outcome != sim::Outcome::cleared) {
        const std::int64_t from = heuristic.distance(heuristic.cell_of(world));
        if (from > Distances::no_way / 2)
            return std::nullopt;
        const std::int64_t to =
            from > leg_length + 2 * look_ahead ? from - leg_length - look_ahead : -1;
        if (!go_one_leg(expedition, from, to, world, route))
            return std::nullopt;
    }
    return route;
}

} // namespace ledgehop::solver
