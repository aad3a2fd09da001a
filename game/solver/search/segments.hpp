#pragma once

#include "solver/search/search.hpp"

namespace ledgehop::solver {

/// Searches a long stage one segment, of about a screen, at a time. Each segment is searched with
/// only the enemies near it, and then checked in the whole world. One search of the whole stage
/// would take time by the square of its length, since every tick runs every enemy. A segment is
/// never revised, so this may miss a route that one search would find.
[[nodiscard]] std::optional<sim::InputTrack> solve_by_segments(const SearchContext& context,
                                                               sim::World world);

} // namespace ledgehop::solver
