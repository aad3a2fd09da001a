// The cost of a tick grows with the number of bodies, so local searches leave out distant ones.
#pragma once

#include "sim/world.hpp"

#include <array>

namespace ledgehop::solver {

/// How far round the searched area bodies are kept, in tiles. If a body that was left out gets in
/// the way, the next margin is tried.
inline constexpr std::array<int, 3> margins{8, 40, 100'000};

/// Keeps the bodies within `margin` tiles of the area. The kinds whose traits let them act from
/// afar stay too, with all that they have spawned.
[[nodiscard]] sim::World culled_to(Rect area, int margin, sim::World world,
                                   const level::Level& level);

} // namespace ledgehop::solver
