#pragma once

#include "solver/review/side_trips.hpp"

namespace ledgehop::solver {

/// A winning route that goes the film's way, and takes as many of the finds as it can get back
/// from.
[[nodiscard]] Tape tour_of(Explorer& explorer, const Film& film, std::vector<Find> finds);

} // namespace ledgehop::solver
