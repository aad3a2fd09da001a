#pragma once

#include "sim/world.hpp"
#include "solver/solver.hpp"

#include <set>

namespace ledgehop::solver {

/// What a stage's enemies may do to help, as far as their traits and a look at them tell.
struct Aids {
    std::set<level::Cell> decks;  ///< Where the player could stand on one.
    std::set<level::Cell> boosts; ///< Where one may move the player.
    bool walls_may_open = false;
};

/// Watches those that can be ground for some seconds, with the player out of the way.
[[nodiscard]] Aids find_aids(const sim::Rules& rules, const sim::World& start,
                             Clock::time_point deadline);

} // namespace ledgehop::solver
