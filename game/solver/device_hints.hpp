#pragma once

#include "sim/world.hpp"
#include "solver/solver.hpp"

#include <map>
#include <set>

namespace ledgehop::solver {

/// What a stage's enemies may do to help, as far as their traits and a look at them tell.
struct DeviceHints {
    std::set<level::Cell> decks;  ///< Where the player could stand on one.
    std::set<level::Cell> boosts; ///< Where one may move the player.
    bool walls_may_open = false;
    /// For a cell to which a key takes the player at once, where to press it.
    std::multimap<level::Cell, level::Cell> entrances{};
};

/// Watches those that can be ground for some seconds, with the player out of the way, and tries
/// the keys on those that read them.
[[nodiscard]] DeviceHints find_aids(const sim::Rules& rules, const sim::World& start,
                                    Clock::time_point deadline);

} // namespace ledgehop::solver
