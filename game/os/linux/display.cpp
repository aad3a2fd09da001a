#include "os/display.hpp"

#include "base/messages.hpp"

#include <GL/glx.h>
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace ledgehop::os {

namespace {

/// The connection stays open, since an X server may reset when its only client leaves.
Display* connection() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

/// Whether the display lists its monitors, as it does from RandR 1.5.
bool has_monitors(Display* display) {
    int major = 0;
    int minor = 0;
    return XRRQueryExtension(display, &major, &minor) != 0 &&
           XRRQueryVersion(display, &major, &minor) != 0 && (major > 1 || minor >= 5);
}

} // namespace

std::optional<std::string> display_problem() {
    const char* name = std::getenv("DISPLAY");
    if (name == nullptr || *name == '\0')
        return tr("there is no display (DISPLAY is not set)");
    Display* const display = connection();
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

Monitor primary_monitor() {
    Display* const display = connection();
    const int screen = XDefaultScreen(display);
    Monitor found{0, 0, XDisplayWidth(display, screen), XDisplayHeight(display, screen)};
    if (!has_monitors(display))
        return found;

    int count = 0;
    XRRMonitorInfo* const monitors =
        XRRGetMonitors(display, XDefaultRootWindow(display), True, &count);
    for (const XRRMonitorInfo& monitor :
         std::span{monitors, static_cast<std::size_t>(std::max(count, 0))})
        if (monitor.primary != 0 || &monitor == monitors)
            found = {monitor.x, monitor.y, monitor.width, monitor.height};
    XRRFreeMonitors(monitors);
    return found;
}

double refresh_rate() {
    Display* const display = connection();
    XRRScreenResources* const resources =
        has_monitors(display) ? XRRGetScreenResourcesCurrent(display, XDefaultRootWindow(display))
                              : nullptr;
    if (resources == nullptr)
        return 0;
    double fastest = 0;
    for (const RRCrtc id :
         std::span{resources->crtcs, static_cast<std::size_t>(resources->ncrtc)}) {
        XRRCrtcInfo* const crtc = XRRGetCrtcInfo(display, resources, id);
        for (const XRRModeInfo& mode :
             std::span{resources->modes, static_cast<std::size_t>(resources->nmode)})
            if (const double pixels = static_cast<double>(mode.hTotal) * mode.vTotal;
                crtc != nullptr && mode.id == crtc->mode && pixels > 0)
                fastest = std::max(fastest, static_cast<double>(mode.dotClock) / pixels);
        XRRFreeCrtcInfo(crtc);
    }
    XRRFreeScreenResources(resources);
    return fastest;
}

} // namespace ledgehop::os
