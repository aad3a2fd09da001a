// The cost of a tick grows with the number of bodies, so local searches leave out distant ones.
#pragma once

#include "sim/world.hpp"

#include <array>

namespace ledgehop::solver {

/// How far round the searched area bodies are kept, in tiles. If a body that was left out gets in
/// the way, the next margin is tried.
inline constexpr std::array<int, 3> margins{12, 40, 100'000};

/// Whether to keep the devices that are not ground, wherever they are. A laser or an avalanche
/// hurts from afar, which matters where the result is not checked in the whole world.
enum class FarDevices : std::uint8_t { left_out, kept };

/// Keeps the bodies within `margin` tiles of the area. The kinds whose traits let them act from
/// afar stay too, with all that they have spawned.
[[nodiscard]] sim::World culled_to(Rect area, int margin, sim::World world,
                                   const level::Level& level,
                                   FarDevices devices = FarDevices::left_out);

} // namespace ledgehop::solver
