#pragma once

#include "app/play/physics_log.hpp"
#include "session/live_tuning.hpp"

#include <filesystem>
#include <optional>
#include <utility>

namespace ledgehop::app {

/// The state of the debugging tools, which lasts from one attempt to the next.
struct DebugState {
    std::optional<PhysicsLog> log;
    bool shows_overlay = false; ///< F1 toggles this.
    /// The map on which a slider was last moved, and the values of all its sliders.
    std::optional<std::pair<std::filesystem::path, session::LiveTuning>> sliders;
};

} // namespace ledgehop::app
