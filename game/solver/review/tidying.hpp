#pragma once

#include "solver/review/film.hpp"
#include "solver/review/pickups.hpp"

namespace ledgehop::solver {

/// A winning route like the film's, as a good player would take it: with few presses, each in the
/// middle of its window, and by the easier way where one is tight. It takes all of the `wanted`
/// pickups that the film does.
[[nodiscard]] Tape tidied(Explorer& explorer, const Film& film, const std::vector<Pickup>& wanted);

} // namespace ledgehop::solver
