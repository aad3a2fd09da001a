#include "solver/review/side_trips.hpp"

#include "solver/review/route_subgoals.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>

namespace ledgehop::solver {
namespace {

/// Height counts double, being the harder to gain.
int remoteness(Point place, level::Cell cell) {
    const Point way = cell.box().center() - place;
    return std::abs(way.x) + 2 * std::abs(way.y);
}

/// Where a side trip ended, and the next may start.
struct Camp {
    sim::World world;
    int tick = 0; ///< Of the film, as in a Find.
};

class Surveyor {
public:
    Surveyor(Explorer& explorer, const SimulatedRun& film, std::vector<Pickup> pickups)
        : explorer_{explorer}, film_{film}, pending_{std::move(pickups)} {
        for (const Subgoal& errand : itinerary_of(explorer, film))
            if (errand.things_left)
                last_deed_ = errand.tick;
    }

    Survey run() {
        take_those_on_route();
        if (film_.length() == 0)
            give_up_on([&](const Pickup& pickup) { return !was_approached(pickup); });
        while (!pending_.empty()) {
            // A search for one would have come by those beside it.
            const Pickup first = next_to_try();
            const Rect around = first.cell.box().grown(3 * tile_size, 3 * tile_size);
            const auto is_beside = [&](const Pickup& it) { return around.overlaps(it.cell.box()); };
            std::vector<Pickup> cluster;
            std::ranges::copy_if(pending_, std::back_inserter(cluster), is_beside);
            if (!find_any_of(cluster, first.cell))
                give_up_on(is_beside);
        }
        return std::move(survey_);
    }

private:
    void take_those_on_route() {
        constexpr int stride = 16; // ticks
        sim::World world = film_.world_at(0);
        for (int tick = 1; tick <= film_.length(); ++tick) {
            explorer_.step(world, film_.tape().at(tick - 1));
            if (tick % stride == 0 || tick == film_.length())
                note_finds(world, tick);
        }
    }

    [[nodiscard]] bool was_approached(const Pickup& pickup) const {
        const level::Level& level = explorer_.level();
        const bool may_be_fetched = level::places_any(level.stage, level.catalog, LH_READS_KEYS);
        return explorer_.reached().has_any_within(may_be_fetched ? 16 : 3, pickup.cell);
    }

    /// The nearest to the last camp, which keeps the trips short.
    [[nodiscard]] Pickup next_to_try() const {
        const Point here = camps_.empty() ? film_.frame(0).place : place_of(camps_.back().world);
        return *std::ranges::min_element(
            pending_, {}, [&](const Pickup& pickup) { return remoteness(here, pickup.cell); });
    }

    bool find_any_of(const std::vector<Pickup>& cluster, level::Cell cell) {
        Subgoal errand = errand_for(cluster);
        errand.things_left = [all = errand.things_left, size = std::ssize(cluster)](
                                 const sim::World& world) { return all(world) == size ? 1 : 0; };
        const int nearest = nearest_footing(film_, cell);
        const auto from_film = [&](int tick, int noted, SearchOptions manner = {}) {
            return try_from({film_.world_at(std::clamp(tick, 0, film_.length())), noted}, errand,
                            manner);
        };
        const auto camp = std::ranges::min_element(
            camps_, {}, [&](const Camp& it) { return remoteness(place_of(it.world), cell); });
        const bool is_camp_nearer =
            camp != camps_.end() &&
            remoteness(place_of(camp->world), cell) < remoteness(film_.frame(nearest).place, cell);
        const auto [soon, long_before] = side_trip_leads;
        return (is_camp_nearer && try_from(*camp, errand, {})) ||
               from_film(nearest - soon, nearest) ||
               (nearest > soon && from_film(nearest - long_before, nearest - long_before)) ||
               (last_deed_ > nearest && from_film(last_deed_, last_deed_ + 1)) ||
               (is_camp_nearer ? try_from(*camp, errand, {medium_grain})
                               : from_film(nearest - soon, nearest, {medium_grain}));
    }

    bool try_from(const Camp& camp, const Subgoal& errand, SearchOptions manner) {
        Journey trip{camp.world};
        if (!run_errand(explorer_, trip, errand, manner))
            return false;
        const int tick = camp.tick;
        note_finds(trip.world, tick);
        constexpr std::size_t budget = std::size_t{32} << 20U; // bytes
        while (camps_.size() * sim::bytes_in(trip.world) > budget)
            camps_.pop_front();
        camps_.push_back({std::move(trip.world), tick});
        return true;
    }

    void note_finds(const sim::World& world, int tick) {
        std::erase_if(pending_, [&](const Pickup& pickup) {
            if (!pickup.is_taken(world))
                return false;
            survey_.finds.push_back({pickup, tick});
            return true;
        });
    }

    template <class Test>
    void give_up_on(Test test) {
        std::ranges::copy_if(pending_, std::back_inserter(survey_.out_of_reach), test);
        std::erase_if(pending_, test);
    }

    Explorer& explorer_;
    const SimulatedRun& film_;
    std::vector<Pickup> pending_;
    int last_deed_ = 0;
    std::deque<Camp> camps_;
    Survey survey_;
};

} // namespace

int nearest_footing(const SimulatedRun& film, level::Cell cell) {
    int nearest = 0;
    for (int tick = 1; tick < film.length(); ++tick)
        if (const Frame& frame = film.frame(tick);
            frame.is_settled &&
            remoteness(frame.place, cell) < remoteness(film.frame(nearest).place, cell))
            nearest = tick;
    return nearest;
}

Survey survey_pickups(Explorer& explorer, const SimulatedRun& film, std::vector<Pickup> pickups) {
    return Surveyor{explorer, film, std::move(pickups)}.run();
}

} // namespace ledgehop::solver
