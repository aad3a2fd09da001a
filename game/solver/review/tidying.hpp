#pragma once

#include "solver/review/pickups.hpp"
#include "solver/review/simulated_run.hpp"

namespace ledgehop::solver {

/// A winning route like the film's, as a good player would take it: with few presses, each in the
/// middle of its window, and by the easier way where one is tight. It takes all of the `wanted`
/// pickups that the film does.
[[nodiscard]] InputSequence tidied(Explorer& explorer, const SimulatedRun& film,
                                   const std::vector<Pickup>& wanted);

} // namespace ledgehop::solver
