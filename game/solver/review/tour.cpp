#include "solver/review/tour.hpp"

#include "solver/review/route_subgoals.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

namespace ledgehop::solver {
namespace {

/// What is given up first, when not everything can be had.
enum class Worth : std::uint8_t { waypoint, coin, prize, objective };

struct Stop {
    Subgoal subgoal;
    Worth worth = Worth::objective;
};

/// One search's part of the tour.
struct Leg {
    sim::World start;
    int first_tick = 0;
    std::vector<Stop> stops;
};

/// Makes a route by visiting one thing after another. Where the next thing is out of reach, as
/// after a flight past it or in a chase, the last legs are searched again together with it.
class Tour {
public:
    Tour(Explorer& explorer, sim::World start) : explorer_{&explorer}, route_{std::move(start)} {}

    [[nodiscard]] const PartialRoute& route() const { return route_; }

    bool add(const Stop& stop) {
        if (stop.subgoal.is_done(*explorer_, route_.world))
            return true;
        const bool is_coin = stop.worth == Worth::coin;
        const std::size_t most_legs = std::min(legs_.size(), is_coin ? 2 : most_legs_kept);
        for (std::size_t legs = 0; legs <= std::min<std::size_t>(most_legs, 2); ++legs)
            if (redo(legs, stop, Worth::coin, quick))
                return true;
        if (redo(0, stop, Worth::coin, {medium_resolution, quick.stall_limit}))
            return true;
        if (is_coin)
            return false;
        for (std::size_t legs = 0; legs <= most_legs; legs = std::max<std::size_t>(2 * legs, 1))
            for (int tries = 0; tries < (has_prize(legs) || stop.worth == Worth::prize ? 2 : 1);
                 ++tries)
                if (redo(legs, stop, Worth::prize, {}))
                    return true;
        // A prize may have led into a dead end.
        for (std::size_t legs = 1; legs <= most_legs && stop.worth != Worth::prize; legs *= 2)
            if (has_prize(legs) && redo(legs, stop, Worth::objective, {}))
                return true;
        return false;
    }

    void add_if_easy(const Stop& stop) {
        if (!stop.subgoal.is_done(*explorer_, route_.world))
            redo(0, stop, Worth::coin, quick);
    }

    /// Adds a waypoint or an objective. If pickups had to be given up for it, perhaps only one led
    /// into a dead end. So each gets another try, as do those that were `missed` meanwhile.
    void end_section(const Stop& end, const std::vector<Stop>& missed) {
        for (const Stop& stop : std::exchange(dropped_, {}))
            add_if_easy(stop);
        if (!add(end) || dropped_.empty() || legs_.back().stops.size() > 1)
            return;
        std::vector<Stop> others = std::exchange(dropped_, {});
        others.insert(others.end(), missed.begin(), missed.end());
        for (const Stop& stop : others) {
            Tour trial = *this;
            trial.route_ = {legs_.back().start, route_.inputs.part(0, legs_.back().first_tick)};
            trial.legs_.pop_back();
            if (!stop.subgoal.is_done(*explorer_, route_.world) &&
                trial.redo(0, stop, Worth::coin, quick) && trial.redo(0, end, Worth::coin, quick))
                *this = std::move(trial);
        }
    }

    /// Tries to win from the start of each leg, latest first.
    [[nodiscard]] std::optional<InputSequence> ended_anyhow() {
        legs_.push_back({route_.world, route_.inputs.length(), {}});
        for (const Leg& leg : legs_ | std::views::reverse) {
            if (const auto rest = explorer_->win_from(leg.start)) {
                InputSequence inputs = route_.inputs.part(0, leg.first_tick);
                inputs.append(*rest);
                return inputs;
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t most_legs_kept = 16;
    static constexpr SearchOptions quick{coarse_resolution, 2'000'000};

    [[nodiscard]] bool has_prize(std::size_t legs) const {
        return std::ranges::any_of(std::span{legs_}.last(legs), [](const Leg& leg) {
            return std::ranges::count(leg.stops, Worth::prize, &Stop::worth) > 0;
        });
    }

    /// Replaces the last legs with a way to `stop`, by way of their stops that are worth `least`.
    bool redo(std::size_t legs, const Stop& stop, Worth least, SearchOptions options) {
        std::vector<Stop> kept;
        std::vector<Stop> dropped;
        for (const Leg& leg : std::span{legs_}.last(legs))
            for (const Stop& each : leg.stops)
                if (each.worth != Worth::waypoint)
                    (each.worth >= least ? kept : dropped).push_back(each);
        kept.push_back(stop);

        const std::size_t first = legs_.size() - legs;
        PartialRoute trial{legs > 0 ? legs_[first].start : route_.world};
        std::vector<Leg> new_legs;
        // One search takes things that lie together best, and a search each those far apart.
        for (const std::span<const Stop> group : groups_of(kept, least != Worth::coin)) {
            new_legs.push_back({trial.world, trial.inputs.length(), {group.begin(), group.end()}});
            if (!reach_subgoal(*explorer_, trial, joint_subgoal(group), options))
                return false;
        }

        const int first_tick = legs > 0 ? legs_[first].first_tick : route_.inputs.length();
        legs_.resize(first);
        for (Leg& leg : new_legs)
            legs_.emplace_back(std::move(leg)).first_tick += first_tick;
        while (legs_.size() > most_legs_kept)
            legs_.erase(legs_.begin());
        route_.inputs = route_.inputs.part(0, first_tick);
        route_.inputs.append(trial.inputs);
        route_.world = std::move(trial.world);
        dropped_.insert(dropped_.end(), dropped.begin(), dropped.end());
        return true;
    }

    static std::vector<std::span<const Stop>> groups_of(std::span<const Stop> stops, bool apart) {
        if (!apart && !stops.back().subgoal.is_win())
            return {stops};
        std::vector<std::span<const Stop>> groups;
        for (const Stop& stop : stops)
            if (stop.worth == Worth::waypoint && !groups.empty())
                groups.back() = stops.last(2);
            else
                groups.emplace_back(&stop, 1);
        return groups;
    }

    /// Leads to the last thing among the stops, and is done only with all of them.
    static Subgoal joint_subgoal(std::span<const Stop> stops) {
        if (stops.size() == 1)
            return stops.front().subgoal;
        const bool has_waypoint = stops.back().worth == Worth::waypoint;
        const std::span things = stops.first(stops.size() - (has_waypoint ? 1 : 0));
        Subgoal joint = things.back().subgoal;
        if (has_waypoint)
            joint.waypoint = stops.back().subgoal.cells;
        joint.things_left = [things](const sim::World& world) {
            int left = 0;
            for (const Stop& thing : things)
                left += thing.subgoal.things_left(world);
            return left;
        };
        return joint;
    }

    Explorer* explorer_;
    PartialRoute route_;
    std::vector<Leg> legs_;     ///< The latest.
    std::vector<Stop> dropped_; ///< The pickups that were given up for the sake of another stop.
};

Stop stop_at(const Pickup& pickup) {
    return {subgoal_for({pickup}), pickup.is_prize ? Worth::prize : Worth::coin};
}

} // namespace

InputSequence tour_of(Explorer& explorer, const SimulatedRun& run,
                      const std::vector<Pickup>& pickups) {
    // A waypoint counts as reached about this many ticks short of its cell.
    constexpr int waypoint_lead = 40;
    std::vector<FoundPickup> finds = find_pickups(explorer, run, pickups).finds;
    // A prize also gets a try from where the run is nearest, which is more patient than a side
    // trip.
    for (const Pickup& pickup : pickups) {
        const int nearest = pickup.is_prize ? nearest_footing(run, pickup.cell) : 0;
        const auto is_found_by_then = [&](const FoundPickup& find) {
            return find.pickup.cell == pickup.cell && find.tick <= nearest + waypoint_lead;
        };
        if (pickup.is_prize && std::ranges::none_of(finds, is_found_by_then))
            finds.push_back({pickup, nearest});
    }
    std::ranges::stable_sort(finds, {}, &FoundPickup::tick);
    Tour tour{explorer, run.world_at(0)};
    std::vector<Stop> second_chances;
    auto next = finds.begin();
    for (const Subgoal& subgoal : subgoals_of(explorer, run)) {
        for (const Stop& stop : std::exchange(second_chances, {}))
            tour.add_if_easy(stop);
        const int until = subgoal.tick - (subgoal.is_waypoint() ? waypoint_lead : 0);
        for (; next != finds.end() && next->tick <= until; ++next)
            if (const Stop stop = stop_at(next->pickup); !tour.add(stop))
                second_chances.push_back(stop);
        tour.end_section({subgoal, subgoal.is_waypoint() ? Worth::waypoint : Worth::objective},
                         second_chances);
    }
    if (explorer.target().is_won(tour.route().world))
        return tour.route().inputs;
    return tour.ended_anyhow().value_or(run.inputs());
}

} // namespace ledgehop::solver
