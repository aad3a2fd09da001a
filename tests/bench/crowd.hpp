#pragma once

#include "bench/compare.hpp"
#include "level/stage_map.hpp"

namespace ledgehop::bench {

inline constexpr int ledge_tiles = 9;
inline constexpr int walkers_a_ledge = 5;
inline constexpr int ledges_a_row = 100;

/// Walkers on floating ledges, with the player on one of its own.
[[nodiscard]] level::StageMap crowd_of(int walkers);

/// Whole ticks of a world with that crowd, whose walkers are the real plugin's.
[[nodiscard]] Work world_ticks(int walkers, int ticks);

} // namespace ledgehop::bench
