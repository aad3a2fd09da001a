#include "solver/review/checkpoints.hpp"

#include "solver/review/route_subgoals.hpp"
#include "solver/review/side_trips.hpp"

#include <algorithm>
#include <map>

namespace ledgehop::solver {
namespace {

struct Visit {
    level::Cell checkpoint;
    int tick = 0; ///< When the film takes it, or else passes nearest to it.
    bool is_on_route = false;
};

/// A checkpoint of the route from which the stage is known to be won.
struct Haven {
    int tick = 0;
    sim::StageState saved;
};

/// The last first.
std::vector<Visit> list_visits(Explorer& explorer, const SimulatedRun& film) {
    const std::vector<level::Cell> cells = explorer.level().stage.find(level::tile::checkpoint);
    std::map<level::Cell, int> ticks;
    sim::World world = film.world_at(0);
    for (int tick = 1; tick < film.length() && !cells.empty(); ++tick) {
        const level::Cell before = world.respawn;
        explorer.step(world, film.tape().at(tick - 1));
        if (world.respawn != before)
            ticks.emplace(world.respawn, tick);
    }
    std::vector<Visit> visits;
    visits.reserve(cells.size());
    for (const level::Cell cell : cells)
        visits.push_back(ticks.contains(cell) ? Visit{cell, ticks.at(cell), true}
                                              : Visit{cell, nearest_footing(film, cell)});
    std::ranges::stable_sort(visits, std::greater{}, &Visit::tick);
    return visits;
}

/// The world once that checkpoint is the one to come back to.
std::optional<sim::World> world_at_visit(Explorer& explorer, const SimulatedRun& film,
                                         Visit visit) {
    if (visit.is_on_route)
        return film.world_at(visit.tick);
    const Subgoal errand{
        {visit.checkpoint},
        [&](const sim::World& world) { return world.respawn == visit.checkpoint ? 0 : 1; },
        visit.checkpoint.box()};
    for (const int lead : side_trip_leads)
        if (Journey trip{film.world_at(std::max(visit.tick - lead, 0))};
            run_errand(explorer, trip, errand))
            return std::move(trip.world);
    return std::nullopt;
}

/// As a death leaves it, but with none counted, since a search gives up on a world that has one.
sim::World respawned(Explorer& explorer, sim::World world) {
    world.death_pause = 0;
    explorer.step(world, {});
    return world;
}

bool has_all_of(const sim::StageState& state, const sim::StageState& saved) {
    return (saved.signals & ~state.signals) == 0 &&
           state.granted.with(saved.granted) == state.granted &&
           std::ranges::all_of(saved.tiles, [&](const auto& change) {
               return std::ranges::find(state.tiles, change) != state.tiles.end();
           });
}

/// Whether the route's own errands lead to a win, or past the haven with all that it saves. This
/// keeps the check of a long stage from searching to the end from each checkpoint.
bool rejoins(Explorer& explorer, sim::World world, const std::vector<Subgoal>& errands, int tick,
             const std::optional<Haven>& haven) {
    Journey journey{std::move(world)};
    for (const Subgoal& errand : errands) {
        if (errand.tick <= tick && !errand.is_win())
            continue;
        if (!run_errand(explorer, journey, errand))
            return false;
        // A waypoint is done some way short of its place.
        constexpr int well_past = 90; // ticks
        if (haven && errand.tick > haven->tick + well_past &&
            has_all_of(journey.world.state, haven->saved))
            break;
    }
    return true;
}

/// A way among enemies may be open only now and then, and a player can wait for that.
bool rejoins_after_a_wait(Explorer& explorer, sim::World world, const std::vector<Subgoal>& errands,
                          int tick, const std::optional<Haven>& haven) {
    constexpr int between_tries = 35; // ticks
    constexpr int longest = 6 * between_tries;
    if (sim::enemy_count(world) == 0)
        return false;
    for (int waited = 1; waited <= longest && explorer.step(world, {}); ++waited)
        if (waited % between_tries == 0 && rejoins(explorer, world, errands, tick, haven))
            return true;
    return false;
}

} // namespace

std::vector<level::Cell> find_dead_checkpoints(Explorer& explorer, const SimulatedRun& film) {
    const std::vector<Visit> visits = list_visits(explorer, film);
    if (visits.empty())
        return {};
    const std::vector<Subgoal> errands = itinerary_of(explorer, film);
    std::vector<level::Cell> dead;
    std::optional<Haven> haven;
    for (const Visit visit : visits) {
        const std::optional<sim::World> taken = world_at_visit(explorer, film, visit);
        if (!taken)
            continue;
        const sim::World world = respawned(explorer, *taken);
        // A side trip may have left out a deed that the route does later, or undone an earlier one.
        const int since =
            std::max(visit.tick - (visit.is_on_route ? 0 : side_trip_leads.back()), 0);
        const bool is_alive =
            world.deaths == 0 &&
            (rejoins(explorer, world, errands, since, haven) || explorer.win_from(world) ||
             rejoins_after_a_wait(explorer, world, errands, since, haven));
        if (!is_alive) {
            dead.push_back(visit.checkpoint);
        } else if (visit.is_on_route) {
            haven = {visit.tick, taken->at_checkpoint};
        }
    }
    std::ranges::sort(dead);
    return dead;
}

} // namespace ledgehop::solver
