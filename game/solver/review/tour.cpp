#include "solver/review/tour.hpp"

#include "solver/review/route_subgoals.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

bool run_by_any_grain(Explorer& explorer, Journey& journey, const Subgoal& errand) {
    return run_errand(explorer, journey, errand) ||
           run_errand(explorer, journey, errand, {medium_grain});
}

sim::World played(Explorer& explorer, sim::World world, const InputSequence& tape) {
    for (int tick = 0; tick < tape.length(); ++tick)
        explorer.step(world, tape.at(tick));
    return world;
}

/// One try at some pickups in order, and then at the errand that ends their section.
struct Round {
    std::optional<Journey> journey; ///< Nothing if the errand could not be done at all.
    std::vector<Pickup> failed;     ///< No way was found to these,
    std::vector<Pickup> abandoned;  ///< and none on from these.

    [[nodiscard]] std::size_t misses() const { return failed.size() + abandoned.size(); }
};

Round make_round(Explorer& explorer, const sim::World& start, const std::vector<Pickup>& pickups,
                 const Subgoal& errand) {
    Round round;
    Journey journey{start};
    std::vector<std::pair<Pickup, int>> stops; // each with the tick at which it was set out for
    for (const Pickup& pickup : pickups) {
        const int tick = journey.tape.length();
        if (!run_by_any_grain(explorer, journey, errand_for({pickup})))
            round.failed.push_back(pickup);
        else if (journey.tape.length() > tick)
            stops.emplace_back(pickup, tick);
    }
    for (; !run_by_any_grain(explorer, journey, errand); stops.pop_back()) {
        if (stops.empty())
            return round;
        round.abandoned.push_back(stops.back().first);
        journey.tape = journey.tape.part(0, stops.back().second);
        journey.world = played(explorer, start, journey.tape);
    }
    round.journey = std::move(journey);
    return round;
}

/// A pickup may have been cut off by going for another first, so a second round starts with those.
Round best_round(Explorer& explorer, const sim::World& start, std::vector<Pickup> pickups,
                 const Subgoal& errand) {
    Round first = make_round(explorer, start, pickups, errand);
    if (!first.journey || first.misses() == 0 || pickups.size() == 1)
        return first;
    const auto is_among = [](const std::vector<Pickup>& some, const Pickup& pickup) {
        return std::ranges::find(some, pickup.cell, &Pickup::cell) != some.end();
    };
    // The last to be abandoned is the one that led astray.
    std::erase_if(pickups, [&](const Pickup& it) {
        return !first.abandoned.empty() && it.cell == first.abandoned.back().cell;
    });
    std::ranges::stable_partition(pickups,
                                  [&](const Pickup& it) { return is_among(first.failed, it); });
    Round second = make_round(explorer, start, pickups, errand);
    if (!first.abandoned.empty())
        second.abandoned.push_back(first.abandoned.back());
    return second.journey && second.misses() < first.misses() ? second : first;
}

/// Goes back over the sections' ends, the last first, until the stage can be won from one.
InputSequence ended_anyhow(Explorer& explorer, const SimulatedRun& film, const InputSequence& tape,
                           std::vector<int> ends) {
    for (; !ends.empty(); ends.pop_back()) {
        InputSequence route = tape.part(0, ends.back());
        if (const auto rest = explorer.win_from(played(explorer, film.world_at(0), route))) {
            route.append(*rest);
            return route;
        }
    }
    return film.tape();
}

} // namespace

InputSequence tour_of(Explorer& explorer, const SimulatedRun& film, std::vector<Find> finds) {
    // A waypoint is done about this many ticks short of its place.
    constexpr int waypoint_lead = 40;
    std::ranges::stable_sort(finds, {}, &Find::tick);
    Journey tour{film.world_at(0)};
    std::vector<int> section_ends;
    std::vector<Pickup> second_chances;
    auto next = finds.begin();
    for (const Subgoal& errand : itinerary_of(explorer, film)) {
        const int until = errand.tick - (errand.is_waypoint() ? waypoint_lead : 0);
        std::vector<Pickup> fresh;
        for (; next != finds.end() && next->tick <= until; ++next)
            fresh.push_back(next->pickup);
        std::vector<Pickup> pickups = std::move(second_chances);
        pickups.insert(pickups.end(), fresh.begin(), fresh.end());

        Round round = best_round(explorer, tour.world, std::move(pickups), errand);
        if (round.journey) {
            tour.world = std::move(round.journey->world);
            tour.tape.append(round.journey->tape);
            section_ends.push_back(tour.tape.length());
        }
        std::erase_if(fresh, [&](const Pickup& pickup) { return pickup.is_taken(tour.world); });
        second_chances = std::move(fresh);
    }
    if (tour.world.outcome == sim::Outcome::cleared)
        return std::move(tour.tape);
    return ended_anyhow(explorer, film, tour.tape, std::move(section_ends));
}

} // namespace ledgehop::solver
