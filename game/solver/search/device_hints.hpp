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
    /// Doors and the like: maps each exit to the cell in which to press the key.
    std::multimap<level::Cell, level::Cell> entrances{};
};

/// Watches the platforms and solids for some seconds without the player, and tries the keys on each
/// device that reads keys.
[[nodiscard]] DeviceHints find_device_hints(const sim::Rules& rules, const sim::World& start,
                                            Clock::time_point deadline);

} // namespace ledgehop::solver
