#include "solver/review/subgoal.hpp"

#include "solver/culling.hpp"
#include "solver/review/escape.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

/// In the heuristic's tiles. It spares a route from touching each ledge that an earlier one did.
constexpr std::int64_t near_a_waypoint = 8;
constexpr int safe_after_an_errand = 24; // ticks

} // namespace

bool Subgoal::is_done(Explorer& explorer, const sim::World& world) const {
    if (is_win())
        return world.outcome == sim::Outcome::cleared;
    return things_left ? things_left(world) == 0
                       : explorer.stands_within(world, near_a_waypoint, cells);
}

Subgoal errand_for(std::vector<Pickup> pickups, int tick) {
    Subgoal errand{cells_of(pickups), {}, pickups.front().cell.box(), tick};
    errand.things_left = [pickups = std::move(pickups)](const sim::World& world) {
        return static_cast<int>(std::ranges::count_if(
            pickups, [&](const Pickup& pickup) { return !pickup.is_taken(world); }));
    };
    return errand;
}

std::optional<sim::InputTrack> plan_errand(Explorer& explorer, const sim::World& world,
                                           const Subgoal& errand, SearchOptions manner) {
    if (errand.is_done(explorer, world))
        return sim::InputTrack{};
    Aim aim{
        .patience = manner.patience, .things_left = errand.things_left, .shunned = manner.shunned};
    if (!errand.is_win())
        aim.is_met = [&](const sim::World& next) {
            return is_settled(next.player) && errand.is_done(explorer, next) &&
                   can_escape(explorer, next, safe_after_an_errand);
        };
    return explorer.seek(world, errand.cells, manner.grain, aim);
}

bool run_errand(Explorer& explorer, Journey& journey, const Subgoal& errand, SearchOptions manner) {
    if (errand.is_done(explorer, journey.world))
        return true;
    const Rect area = joined(errand.area, journey.world.player.body.box);
    for (const int margin : margins) {
        const std::optional<sim::InputTrack> keys =
            plan_errand(explorer, culled_to(area, margin, journey.world, explorer.level().catalog),
                        errand, manner);
        if (!keys)
            return false;
        sim::World world = journey.world;
        for (int tick = 1; tick <= keys->length() && explorer.step(world, keys->at(tick));)
            ++tick;
        if (world.deaths == 0 && errand.is_done(explorer, world)) {
            journey.world = std::move(world);
            journey.tape.append(*keys);
            return true;
        }
    }
    return false;
}

} // namespace ledgehop::solver
