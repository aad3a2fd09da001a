#pragma once

#include "app/app.hpp"

namespace ledgehop::desktop {

/// The largest whole multiple of the screen that leaves some desktop around it; or, on a desktop
/// too small for that, what fits.
[[nodiscard]] Size first_window_size(Size desktop);

/// Centres the window on the monitor, at the remembered size if there is one and it fits.
[[nodiscard]] Rect window_place(Rect monitor, Size remembered);

/// Opens the window and the sound device, and runs the game until it quits or is signalled.
void run_in_window(app::App& app);

} // namespace ledgehop::desktop
