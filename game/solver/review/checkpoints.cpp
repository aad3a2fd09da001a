#include "solver/review/checkpoints.hpp"

#include "solver/review/route_subgoals.hpp"
#include "solver/review/side_trips.hpp"

#include <algorithm>
#include <map>

namespace ledgehop::solver {
namespace {

struct Visit {
    level::Cell checkpoint;
    int tick = 0; ///< When the run takes the checkpoint, or else passes nearest.
    bool is_on_route = false;
};

/// A checkpoint of the route from which the stage is known to be won.
struct SafeCheckpoint {
    int tick = 0;
    sim::StageState saved;
};

/// Latest first.
std::vector<Visit> list_visits(Explorer& explorer, const SimulatedRun& run) {
    const std::vector<level::Cell> cells = explorer.level().stage.find(level::tile::checkpoint);
    std::map<level::Cell, int> ticks;
    sim::World world = run.world_at(0);
    for (int tick = 1; tick < run.length() && !cells.empty(); ++tick) {
        const level::Cell before = world.respawn;
        explorer.step(world, run.inputs().at(tick - 1));
        if (world.respawn != before)
            ticks.emplace(world.respawn, tick);
    }
    std::vector<Visit> visits;
    visits.reserve(cells.size());
    for (const level::Cell cell : cells)
        visits.push_back(ticks.contains(cell) ? Visit{cell, ticks.at(cell), true}
                                              : Visit{cell, nearest_footing(run, cell)});
    std::ranges::stable_sort(visits, std::greater{}, &Visit::tick);
    return visits;
}

/// The world just after the player has taken that checkpoint.
std::optional<sim::World> world_at_visit(Explorer& explorer, const SimulatedRun& run, Visit visit) {
    if (visit.is_on_route)
        return run.world_at(visit.tick);
    const Subgoal subgoal{
        {visit.checkpoint},
        [&](const sim::World& world) { return world.respawn == visit.checkpoint ? 0 : 1; },
        visit.checkpoint.box()};
    for (const int lead : side_trip_leads)
        if (PartialRoute trip{run.world_at(std::max(visit.tick - lead, 0))};
            reach_subgoal(explorer, trip, subgoal))
            return std::move(trip.world);
    return std::nullopt;
}

/// The world after a respawn. No death is counted, since a search drops any world with a death.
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

/// Whether the route's subgoals after `tick` lead to a win, or past the safe checkpoint with all
/// that it saves. This spares a long stage a search to the end from each checkpoint.
bool rejoins(Explorer& explorer, sim::World world, const std::vector<Subgoal>& subgoals, int tick,
             const std::optional<SafeCheckpoint>& safe_checkpoint) {
    PartialRoute route{std::move(world)};
    for (const Subgoal& subgoal : subgoals) {
        if (subgoal.tick <= tick && !subgoal.is_win())
            continue;
        if (!reach_subgoal(explorer, route, subgoal))
            return false;
        // A waypoint counts as reached some way short of its cell.
        constexpr int well_past = 90; // ticks
        if (safe_checkpoint && subgoal.tick > safe_checkpoint->tick + well_past &&
            has_all_of(route.world.state, safe_checkpoint->saved))
            break;
    }
    return true;
}

/// A way among enemies may be open only now and then, and a player can wait for that.
bool rejoins_after_a_wait(Explorer& explorer, sim::World world,
                          const std::vector<Subgoal>& subgoals, int tick,
                          const std::optional<SafeCheckpoint>& safe_checkpoint) {
    constexpr int between_tries = 35; // ticks
    constexpr int longest = 6 * between_tries;
    if (sim::enemy_count(world) == 0)
        return false;
    for (int waited = 1; waited <= longest && explorer.step(world, {}); ++waited)
        if (waited % between_tries == 0 &&
            rejoins(explorer, world, subgoals, tick, safe_checkpoint))
            return true;
    return false;
}

} // namespace

std::vector<level::Cell> find_dead_checkpoints(Explorer& explorer, const SimulatedRun& run) {
    const std::vector<Visit> visits = list_visits(explorer, run);
    if (visits.empty())
        return {};
    const std::vector<Subgoal> subgoals = subgoals_of(explorer, run);
    std::vector<level::Cell> dead;
    std::optional<SafeCheckpoint> safe_checkpoint;
    for (const Visit visit : visits) {
        const std::optional<sim::World> taken = world_at_visit(explorer, run, visit);
        if (!taken)
            continue;
        const sim::World world = respawned(explorer, *taken);
        // A side trip may skip an objective that the route meets later, or undo an earlier
        // objective.
        const int since =
            std::max(visit.tick - (visit.is_on_route ? 0 : side_trip_leads.back()), 0);
        const bool is_alive =
            world.deaths == 0 &&
            (rejoins(explorer, world, subgoals, since, safe_checkpoint) ||
             explorer.win_from(world) ||
             rejoins_after_a_wait(explorer, world, subgoals, since, safe_checkpoint));
        if (!is_alive) {
            dead.push_back(visit.checkpoint);
        } else if (visit.is_on_route) {
            safe_checkpoint = {visit.tick, taken->at_checkpoint};
        }
    }
    std::ranges::sort(dead);
    return dead;
}

} // namespace ledgehop::solver
