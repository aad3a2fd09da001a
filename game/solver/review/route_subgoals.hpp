#pragma once

#include "solver/review/simulated_run.hpp"
#include "solver/review/subgoal.hpp"

namespace ledgehop::solver {

/// What a winning route does, without the timing: a waypoint for each screen or so, each objective
/// (a signal raised, a power granted), each `wanted` pickup that it takes, and last the win. The
/// subgoals hold the answers to the stage's puzzles, so another route through them is quick to
/// find.
[[nodiscard]] std::vector<Subgoal> subgoals_of(Explorer& explorer, const SimulatedRun& run,
                                               std::vector<Pickup> wanted = {});

} // namespace ledgehop::solver
