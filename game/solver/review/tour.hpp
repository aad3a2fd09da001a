#pragma once

#include "solver/review/side_trips.hpp"

namespace ledgehop::solver {

/// A winning route that goes the film's way, and takes as many of the finds as it can get back
/// from.
[[nodiscard]] InputSequence tour_of(Explorer& explorer, const SimulatedRun& film,
                                    std::vector<Find> finds);

} // namespace ledgehop::solver
