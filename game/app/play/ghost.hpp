#pragma once

#include "formats/replay/replay.hpp"
#include "host/plugins.hpp"
#include "view/stage_view.hpp"

#include <vector>

namespace ledgehop::app {

/// The hero's pose on each tick of a run, from tick 1. Empty if the run no longer clears the stage
/// in its own time, because the map, the tuning or an enemy has changed.
[[nodiscard]] std::vector<view::GhostPose> trace_ghost(const host::Game& game,
                                                       const formats::Replay& run);

} // namespace ledgehop::app
