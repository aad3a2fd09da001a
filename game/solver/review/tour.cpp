#include "solver/review/tour.hpp"

#include "solver/review/route_subgoals.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

bool reach_at_any_resolution(Explorer& explorer, PartialRoute& route, const Subgoal& subgoal) {
    return reach_subgoal(explorer, route, subgoal) ||
           reach_subgoal(explorer, route, subgoal, {medium_resolution});
}

sim::World played(Explorer& explorer, sim::World world, const InputSequence& inputs) {
    for (int tick = 0; tick < inputs.length(); ++tick)
        explorer.step(world, inputs.at(tick));
    return world;
}

/// One try at some pickups in order, and then at the subgoal that ends their section.
struct Round {
    std::optional<PartialRoute> route; ///< Nothing if the subgoal could not be done at all.
    std::vector<Pickup> failed;        ///< No way was found to these pickups.
    std::vector<Pickup> abandoned;     ///< No way was found onward from these.

    [[nodiscard]] std::size_t misses() const { return failed.size() + abandoned.size(); }
};

Round make_round(Explorer& explorer, const sim::World& start, const std::vector<Pickup>& pickups,
                 const Subgoal& subgoal) {
    Round round;
    PartialRoute route{start};
    std::vector<std::pair<Pickup, int>> stops; // Each with the tick at which its side trip began.
    for (const Pickup& pickup : pickups) {
        const int tick = route.inputs.length();
        if (!reach_at_any_resolution(explorer, route, subgoal_for({pickup})))
            round.failed.push_back(pickup);
        else if (route.inputs.length() > tick)
            stops.emplace_back(pickup, tick);
    }
    for (; !reach_at_any_resolution(explorer, route, subgoal); stops.pop_back()) {
        if (stops.empty())
            return round;
        round.abandoned.push_back(stops.back().first);
        route.inputs = route.inputs.part(0, stops.back().second);
        route.world = played(explorer, start, route.inputs);
    }
    round.route = std::move(route);
    return round;
}

/// Going for one pickup may cut off another, so a second round starts with those that failed.
Round best_round(Explorer& explorer, const sim::World& start, std::vector<Pickup> pickups,
                 const Subgoal& subgoal) {
    Round first = make_round(explorer, start, pickups, subgoal);
    if (!first.route || first.misses() == 0 || pickups.size() == 1)
        return first;
    const auto is_among = [](const std::vector<Pickup>& some, const Pickup& pickup) {
        return std::ranges::find(some, pickup.cell, &Pickup::cell) != some.end();
    };
    // The last pickup to be abandoned led into the dead end.
    std::erase_if(pickups, [&](const Pickup& it) {
        return !first.abandoned.empty() && it.cell == first.abandoned.back().cell;
    });
    std::ranges::stable_partition(pickups,
                                  [&](const Pickup& it) { return is_among(first.failed, it); });
    Round second = make_round(explorer, start, pickups, subgoal);
    if (!first.abandoned.empty())
        second.abandoned.push_back(first.abandoned.back());
    return second.route && second.misses() < first.misses() ? second : first;
}

/// Tries to win from the end of each section, latest first.
InputSequence ended_anyhow(Explorer& explorer, const SimulatedRun& run, const InputSequence& inputs,
                           std::vector<int> ends) {
    for (; !ends.empty(); ends.pop_back()) {
        InputSequence route = inputs.part(0, ends.back());
        if (const auto rest = explorer.win_from(played(explorer, run.world_at(0), route))) {
            route.append(*rest);
            return route;
        }
    }
    return run.inputs();
}

} // namespace

InputSequence tour_of(Explorer& explorer, const SimulatedRun& run, std::vector<FoundPickup> finds) {
    // A waypoint counts as reached about this many ticks short of its cell.
    constexpr int waypoint_lead = 40;
    std::ranges::stable_sort(finds, {}, &FoundPickup::tick);
    PartialRoute tour{run.world_at(0)};
    std::vector<int> section_ends;
    std::vector<Pickup> second_chances;
    auto next = finds.begin();
    for (const Subgoal& subgoal : subgoals_of(explorer, run)) {
        const int until = subgoal.tick - (subgoal.is_waypoint() ? waypoint_lead : 0);
        std::vector<Pickup> fresh;
        for (; next != finds.end() && next->tick <= until; ++next)
            fresh.push_back(next->pickup);
        std::vector<Pickup> pickups = std::move(second_chances);
        pickups.insert(pickups.end(), fresh.begin(), fresh.end());

        Round round = best_round(explorer, tour.world, std::move(pickups), subgoal);
        if (round.route) {
            tour.world = std::move(round.route->world);
            tour.inputs.append(round.route->inputs);
            section_ends.push_back(tour.inputs.length());
        }
        std::erase_if(fresh, [&](const Pickup& pickup) { return pickup.is_taken(tour.world); });
        second_chances = std::move(fresh);
    }
    if (explorer.target().is_won(tour.world))
        return std::move(tour.inputs);
    return ended_anyhow(explorer, run, tour.inputs, std::move(section_ends));
}

} // namespace ledgehop::solver
