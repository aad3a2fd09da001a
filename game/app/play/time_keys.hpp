// Which controls move time.
#pragma once

#include "session/time_controls.hpp"
#include "ui/input/controls.hpp"

namespace ledgehop::app {

void press_time_key(session::TimeControls& time, ui::Controls& controls, const ui::Press& press);

/// Runs one tick of `time` with the controls that are held.
void tick_with_keys(session::TimeControls& time, ui::Controls& controls);

} // namespace ledgehop::app
