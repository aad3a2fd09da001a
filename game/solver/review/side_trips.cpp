#include "solver/review/side_trips.hpp"

#include "solver/review/route_subgoals.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>

namespace ledgehop::solver {
namespace {

/// Height counts double, because it is harder to gain.
int remoteness(Point place, level::Cell cell) {
    const Point way = cell.box().center() - place;
    return std::abs(way.x) + 2 * std::abs(way.y);
}

/// Where a side trip ended, and the next may start.
struct TripStart {
    sim::World world;
    int tick = 0; ///< A tick of the run, as in FoundPickup.
};

class PickupFinder {
public:
    PickupFinder(Explorer& explorer, const SimulatedRun& run, std::vector<Pickup> pickups)
        : explorer_{explorer}, run_{run}, pending_{std::move(pickups)} {
        for (const Subgoal& subgoal : subgoals_of(explorer, run))
            if (subgoal.things_left)
                last_objective_ = subgoal.tick;
    }

    PickupSearch run() {
        take_those_on_route();
        if (run_.length() == 0)
            give_up_on([&](const Pickup& pickup) { return !was_approached(pickup); });
        while (!pending_.empty()) {
            // A search for one pickup also passes its neighbours, so they are tried together.
            const Pickup first = next_to_try();
            const Rect around = first.cell.box().grown(3 * tile_size, 3 * tile_size);
            const auto is_beside = [&](const Pickup& it) { return around.overlaps(it.cell.box()); };
            std::vector<Pickup> cluster;
            std::ranges::copy_if(pending_, std::back_inserter(cluster), is_beside);
            if (!find_any_of(cluster, first.cell))
                give_up_on(is_beside);
        }
        return std::move(result_);
    }

private:
    void take_those_on_route() {
        constexpr int stride = 16; // ticks
        sim::World world = run_.world_at(0);
        for (int tick = 1; tick <= run_.length(); ++tick) {
            explorer_.step(world, run_.inputs().at(tick - 1));
            if (tick % stride == 0 || tick == run_.length())
                note_finds(world, tick);
        }
    }

    [[nodiscard]] bool was_approached(const Pickup& pickup) const {
        const level::Level& level = explorer_.level();
        const bool may_be_fetched = level::places_any(level.stage, level.catalog, LH_READS_KEYS);
        return explorer_.reached().has_any_within(may_be_fetched ? 16 : 3, pickup.cell);
    }

    /// The pickup nearest to the end of the last trip, which keeps the trips short.
    [[nodiscard]] Pickup next_to_try() const {
        const Point here =
            trip_starts_.empty() ? run_.frame(0).place : place_of(trip_starts_.back().world);
        return *std::ranges::min_element(
            pending_, {}, [&](const Pickup& pickup) { return remoteness(here, pickup.cell); });
    }

    bool find_any_of(const std::vector<Pickup>& cluster, level::Cell cell) {
        Subgoal subgoal = subgoal_for(cluster);
        subgoal.things_left = [all = subgoal.things_left, size = std::ssize(cluster)](
                                  const sim::World& world) { return all(world) == size ? 1 : 0; };
        const int nearest = nearest_footing(run_, cell);
        const auto from_run = [&](int tick, int noted, SearchOptions options = {}) {
            return try_from({run_.world_at(std::clamp(tick, 0, run_.length())), noted}, subgoal,
                            options);
        };
        const auto trip_start =
            std::ranges::min_element(trip_starts_, {}, [&](const TripStart& it) {
                return remoteness(place_of(it.world), cell);
            });
        const bool is_trip_start_nearer =
            trip_start != trip_starts_.end() && remoteness(place_of(trip_start->world), cell) <
                                                    remoteness(run_.frame(nearest).place, cell);
        const auto [soon, long_before] = side_trip_leads;
        return (is_trip_start_nearer && try_from(*trip_start, subgoal, {})) ||
               from_run(nearest - soon, nearest) ||
               (nearest > soon && from_run(nearest - long_before, nearest - long_before)) ||
               (last_objective_ > nearest && from_run(last_objective_, last_objective_ + 1)) ||
               (is_trip_start_nearer ? try_from(*trip_start, subgoal, {medium_resolution})
                                     : from_run(nearest - soon, nearest, {medium_resolution}));
    }

    bool try_from(const TripStart& trip_start, const Subgoal& subgoal, SearchOptions options) {
        PartialRoute trip{trip_start.world};
        if (!reach_subgoal(explorer_, trip, subgoal, options))
            return false;
        const int tick = trip_start.tick;
        note_finds(trip.world, tick);
        constexpr std::size_t budget = std::size_t{32} << 20U; // bytes
        while (trip_starts_.size() * sim::bytes_in(trip.world) > budget)
            trip_starts_.pop_front();
        trip_starts_.push_back({std::move(trip.world), tick});
        return true;
    }

    void note_finds(const sim::World& world, int tick) {
        std::erase_if(pending_, [&](const Pickup& pickup) {
            if (!pickup.is_taken(world))
                return false;
            result_.finds.push_back({pickup, tick});
            return true;
        });
    }

    template <class Test>
    void give_up_on(Test test) {
        std::ranges::copy_if(pending_, std::back_inserter(result_.out_of_reach), test);
        std::erase_if(pending_, test);
    }

    Explorer& explorer_;
    const SimulatedRun& run_;
    std::vector<Pickup> pending_;
    int last_objective_ = 0;
    std::deque<TripStart> trip_starts_;
    PickupSearch result_;
};

} // namespace

int nearest_footing(const SimulatedRun& run, level::Cell cell) {
    int nearest = 0;
    for (int tick = 1; tick < run.length(); ++tick)
        if (const PlayerFrame& frame = run.frame(tick);
            frame.is_grounded &&
            remoteness(frame.place, cell) < remoteness(run.frame(nearest).place, cell))
            nearest = tick;
    return nearest;
}

PickupSearch find_pickups(Explorer& explorer, const SimulatedRun& run,
                          std::vector<Pickup> pickups) {
    return PickupFinder{explorer, run, std::move(pickups)}.run();
}

} // namespace ledgehop::solver
