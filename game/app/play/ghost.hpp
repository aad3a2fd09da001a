#pragma once

#include "host/plugins.hpp"
#include "sim/input_track.hpp"
#include "view/stage_view.hpp"

#include <vector>

namespace ledgehop::app {

/// The hero's pose on each tick of a run, from tick 1. Empty if the run does not clear the stage
/// with those assists, as when the map, the tuning or an enemy has changed.
[[nodiscard]] std::vector<view::GhostPose> trace_ghost(host::Game game, const sim::InputTrack& run,
                                                       level::Assists assists);

} // namespace ledgehop::app
