#pragma once

#include <optional>
#include <string>

namespace ledgehop::os {

/// Why no window can be opened, or nothing if one can. Ask first: SFML aborts without a display,
/// and crashes on one without GLX.
[[nodiscard]] std::optional<std::string> display_problem();

/// In the pixels of the whole desktop.
struct Monitor {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// The whole desktop, if the display tells of no monitors. Ask only if there is no problem.
[[nodiscard]] Monitor primary_monitor();

} // namespace ledgehop::os
