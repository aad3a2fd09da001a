#include "os/display.hpp"

#include "base/messages.hpp"

#include <GL/glx.h>
#include <X11/Xlib.h>

#include <array>
#include <cstdlib>

namespace ledgehop::os {

std::optional<std::string> display_problem() {
    const char* name = std::getenv("DISPLAY");
    if (name == nullptr || *name == '\0')
        return tr("there is no display (DISPLAY is not set)");
    // Left open: an X server may reset itself when its only client leaves.
    static Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr)
        return tr("the display {} cannot be opened", name);

    std::array<int, 3> wanted{GLX_RGBA, GLX_DOUBLEBUFFER, None};
    XVisualInfo* visual = glXQueryExtension(display, nullptr, nullptr) != 0
                              ? glXChooseVisual(display, XDefaultScreen(display), wanted.data())
                              : nullptr;
    if (visual == nullptr)
        return tr("the display {} has no OpenGL (GLX)", name);
    XFree(visual);
    return std::nullopt;
}

} // namespace ledgehop::os
