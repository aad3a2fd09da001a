#pragma once

#include "app/launch.hpp"
#include "host/plugins.hpp"
#include "saves/profile.hpp"
#include "session/attempt.hpp"
#include "sim/input_track.hpp"
#include "ui/notices.hpp"
#include "view/stage_view.hpp"

#include <vector>

namespace ledgehop::app {

/// The hero's pose on each tick of a run, from tick 1. Empty if the run does not clear the stage
/// with those assists, as when the map, the tuning or an enemy has changed.
[[nodiscard]] std::vector<view::GhostPose> trace_ghost(host::Game game, const sim::InputTrack& run,
                                                       level::Assists assists);

/// The ghost to race in an attempt: that of the stage's link, or else the player's best run. Empty
/// if there is none, or if it no longer runs as it did.
[[nodiscard]] std::vector<view::GhostPose> find_ghost(const StageChoice& stage,
                                                      const session::Attempt& attempt,
                                                      saves::Profile& profile,
                                                      ui::Notices& notices);

} // namespace ledgehop::app
