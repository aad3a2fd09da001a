#pragma once

#include "solver/review/simulated_run.hpp"

namespace ledgehop::solver {

/// The checkpoints from which no way to win is found after a death, in reading order. Each is tried
/// in the state in which the run, or a side trip from the run, reaches it.
[[nodiscard]] std::vector<level::Cell> find_dead_checkpoints(Explorer& explorer,
                                                             const SimulatedRun& run);

} // namespace ledgehop::solver
