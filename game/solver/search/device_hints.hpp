#pragma once

#include "sim/world.hpp"
#include "solver/solver.hpp"

#include <map>
#include <set>

namespace ledgehop::solver {

/// How a stage's devices may help the player, judged by their traits and by watching them.
struct DeviceHints {
    std::set<level::Cell> platforms; ///< Where the player could stand on a device.
    std::set<level::Cell> boosts;    ///< Where a device may move the player.
    bool walls_may_open = false;
    level::PlayerOptions powers{}; ///< All that the stage may grant.
    /// Doors and the like: maps each exit to its entrance.
    std::multimap<level::Cell, level::Cell> entrances{};
};

/// Watches the platforms and solids for some seconds without the player, and puts the player on
/// each pickup and each device that moves the player.
[[nodiscard]] DeviceHints find_device_hints(const sim::Rules& rules, const sim::World& start,
                                            Clock::time_point deadline);

} // namespace ledgehop::solver
