#pragma once

#include "bench/compare.hpp"
#include "level/stage_map.hpp"

namespace ledgehop::bench {

inline constexpr int ledge_tiles = 9;
inline constexpr int walkers_a_ledge = 5;
inline constexpr int ledges_a_row = 100;

/// One more thing, in the middle of the crowd.
enum class Extra : std::uint8_t { nothing, ladder, slope, lift };

/// Walkers on floating ledges, with the player on one of its own.
[[nodiscard]] level::StageMap crowd_of(int walkers, Extra extra = Extra::nothing);

/// Whole ticks of a world with that crowd, whose walkers are the real plugin's.
[[nodiscard]] Work world_ticks(int walkers, int ticks, Extra extra = Extra::nothing);

} // namespace ledgehop::bench
