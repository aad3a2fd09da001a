#pragma once

#include "solver/review/side_trips.hpp"

namespace ledgehop::solver {

/// A winning route that follows the run, with a side trip to each pickup from which there is
/// a way back.
[[nodiscard]] InputSequence tour_of(Explorer& explorer, const SimulatedRun& run,
                                    const std::vector<Pickup>& pickups);

} // namespace ledgehop::solver
