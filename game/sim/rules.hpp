#pragma once

#include "level/level.hpp"

#include <ledgehop/abi.h>

#include <functional>
#include <memory>
#include <vector>

namespace ledgehop::sim {

inline constexpr int ticks_per_second = LH_TICKS_PER_SECOND;
inline constexpr int starting_lives = 5;
inline constexpr int death_pause_ticks = 45;

/// Runs one of a kind's hooks.
using Behaviour = std::function<void(level::Hook, LhCall&)>;

/// All that does not change during a stage. Copies of a world share it.
struct Rules {
    std::shared_ptr<const level::Level> level;
    std::vector<Behaviour> behaviours; ///< One for each kind of the catalog.
    /// Whether ticks keep the sprites, tints and effects that hooks ask for. The run is the same.
    bool wants_picture = false;
};

} // namespace ledgehop::sim
