#pragma once

#include "solver/review/side_trips.hpp"

namespace ledgehop::solver {

/// A winning route that follows the run, with a side trip to each found pickup from which there is
/// a way back.
[[nodiscard]] InputSequence tour_of(Explorer& explorer, const SimulatedRun& run,
                                    std::vector<FoundPickup> finds);

} // namespace ledgehop::solver
