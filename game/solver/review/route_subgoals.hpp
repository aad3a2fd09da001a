#pragma once

#include "solver/review/simulated_run.hpp"
#include "solver/review/subgoal.hpp"

namespace ledgehop::solver {

/// What a winning route does, without its timing: a waypoint for each screen or so, each thing that
/// it switches on or is given, those of the `wanted` pickups that it takes, and last the win.
/// Another route can be found quickly by these, since the stage's puzzles are solved in them.
[[nodiscard]] std::vector<Subgoal> itinerary_of(Explorer& explorer, const SimulatedRun& film,
                                                std::vector<Pickup> wanted = {});

} // namespace ledgehop::solver
