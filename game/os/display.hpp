#pragma once

#include <optional>
#include <string>

namespace ledgehop::os {

/// Why no window can be opened, or nothing if one can. Call this first: the window library aborts
/// without a display, and crashes on a display without GLX.
[[nodiscard]] std::optional<std::string> display_problem();

/// In the pixels of the whole desktop.
struct Monitor {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Gives the whole desktop if the display lists no monitors. Requires no `display_problem`.
[[nodiscard]] Monitor primary_monitor();

/// Frames a second, of the fastest monitor; or 0 if that is unknown. Requires no `display_problem`.
[[nodiscard]] double refresh_rate();

} // namespace ledgehop::os
