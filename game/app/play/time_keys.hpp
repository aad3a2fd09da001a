// Which controls move time.
#pragma once

#include "app/input/controls.hpp"
#include "session/time_controls.hpp"

namespace ledgehop::app {

void press_time_key(session::TimeControls& time, Controls& controls, const Press& press);

/// Runs one tick of it with the controls that are held.
void tick_with_keys(session::TimeControls& time, Controls& controls);

} // namespace ledgehop::app
