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

} // namespace ledgehop::os
