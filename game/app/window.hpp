#pragma once

#include "app/app.hpp"

namespace ledgehop::app {

/// The largest whole multiple of the screen that leaves some desktop around it; or, on a desktop
/// too small for that, what fits.
[[nodiscard]] Size first_window_size(Size desktop);

/// In the middle of the monitor, and at the remembered size as far as that fits, if there is one.
[[nodiscard]] Rect window_place(Rect monitor, Size remembered);

/// Opens the window and the sound device, and runs the game until it ends or gets a signal to.
void run_in_window(App& app);

} // namespace ledgehop::app
