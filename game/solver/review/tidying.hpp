#pragma once

#include "solver/review/pickups.hpp"
#include "solver/review/simulated_run.hpp"

namespace ledgehop::solver {

/// A winning route like the run's, as a good player would take it: with few presses, each in the
/// middle of its window, and round any tight jump that can be avoided. The result takes each
/// `wanted` pickup that the run takes.
[[nodiscard]] InputSequence tidied(Explorer& explorer, const SimulatedRun& run,
                                   const std::vector<Pickup>& wanted);

} // namespace ledgehop::solver
