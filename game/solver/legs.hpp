#pragma once

#include "solver/search.hpp"

namespace ledgehop::solver {

/// A tick costs as much as the stage has enemies, so one search of a long stage takes time by the
/// square of its length. This searches a screen at a time, with only the enemies near it, and plays
/// each such leg in the whole world before it goes on. It never goes back on a leg, so it may miss
/// a route that one search would find.
[[nodiscard]] std::optional<sim::InputTrack> solve_by_legs(const SearchContext& expedition,
                                                           sim::World world);

} // namespace ledgehop::solver
