// The loop over sim::step that jobs share. It runs in the calling process.
#pragma once

#include "sim/fault.hpp"
#include "sim/input_track.hpp"
#include "sim/report.hpp"

#include <functional>
#include <span>
#include <vector>

namespace ledgehop::host {

struct RunPlan {
    sim::InputTrack inputs;
    int last_tick = 0;
    /// From earlier tries of this run. Each kind goes dormant just before the tick of its fault.
    std::vector<sim::Fault> faults{};
};

/// Called after each tick. Returns whether the run goes on.
using AfterTick = std::function<bool(const sim::World&, const sim::TickReport&)>;

/// The world before the first tick, with the map's enemies in place. A kind that has a fault at
/// tick 0 starts dormant. Throws FaultError.
[[nodiscard]] sim::World start_world(const sim::Rules& rules,
                                     std::span<const sim::Fault> faults = {});

/// Steps the world until the plan's last tick, the end of the stage, or `after_tick` returns false.
/// Throws FaultError.
void run_ticks(sim::World& world, const sim::Rules& rules, const RunPlan& plan,
               const AfterTick& after_tick);

/// Rules for watching the enemies alone. An idle player would die, which resets the enemies.
[[nodiscard]] sim::Rules without_player(const sim::Rules& rules);

/// Calls `visit(id, box)` for each body that moved in the last tick, the player first.
void for_each_moved_body(const sim::World& world, const std::function<void(Id, Rect)>& visit);

} // namespace ledgehop::host
