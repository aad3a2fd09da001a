#include "os/display.hpp"

#include "os/windows/win32.hpp"

namespace ledgehop::os {

/// Windows always has a desktop, and some OpenGL.
std::optional<std::string> display_problem() {
    return std::nullopt;
}

Monitor primary_monitor() {
    return {0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
}

double refresh_rate() {
    DEVMODEW mode{};
    mode.dmSize = sizeof mode;
    // A rate of 1 stands for the hardware's default.
    const bool is_known = EnumDisplaySettingsW(nullptr, ENUM_CURRENT_SETTINGS, &mode) != 0 &&
                          mode.dmDisplayFrequency > 1;
    return is_known ? mode.dmDisplayFrequency : 0;
}

} // namespace ledgehop::os
