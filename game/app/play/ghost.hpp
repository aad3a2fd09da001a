#pragma once

#include "host/plugins.hpp"
#include "saves/replay.hpp"
#include "view/stage_view.hpp"

#include <vector>

namespace ledgehop::app {

/// The hero's pose on each tick of a run, from tick 1. Empty if the run no longer clears the stage
/// in its own time, because the map, the tuning or an enemy has changed.
[[nodiscard]] std::vector<view::GhostPose> trace_ghost(const host::Game& game,
                                                       const saves::Replay& run);

} // namespace ledgehop::app
