#include "os/keyboard.hpp"

#include <X11/XKBlib.h>
#include <X11/Xlib.h>

#include <array>
#include <string_view>

namespace ledgehop::os {
namespace {

struct KeyRow {
    unsigned first_code;
    std::string_view keys;
};

constexpr std::array<KeyRow, 4> us_rows{
    {{10, "1234567890-="}, {24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'`"}, {51, "\\ZXCVBNM,./"}}};

/// The window library tries the same four symbols: plain and shifted, in the first two layouts.
bool has_ascii(XKeyEvent& key) {
    for (int index = 0; index < 4; ++index)
        if (const KeySym symbol = XLookupKeysym(&key, index); symbol >= ' ' && symbol <= '~')
            return true;
    return false;
}

} // namespace

NonLatinKeys::NonLatinKeys(std::uintptr_t window) {
    // A connection of our own gets its own copy of each event.
    Display* const display = XOpenDisplay(nullptr);
    if (display == nullptr)
        return;
    connection_.reset(display, XCloseDisplay);
    XkbSetDetectableAutoRepeat(display, True, nullptr);
    XSelectInput(display, window, KeyPressMask | KeyReleaseMask);
    XSync(display, False);
}

std::optional<NonLatinKeys::KeyEvent> NonLatinKeys::next() {
    auto* const display = static_cast<Display*>(connection_.get());
    while (display != nullptr && XPending(display) > 0) {
        XEvent event{};
        XNextEvent(display, &event);
        if (event.type == MappingNotify)
            XRefreshKeyboardMapping(&event.xmapping);
        if ((event.type != KeyPress && event.type != KeyRelease) || has_ascii(event.xkey))
            continue;
        for (const auto& [first_code, keys] : us_rows)
            if (const unsigned place = event.xkey.keycode - first_code; place < keys.size())
                return KeyEvent{keys[place], event.type == KeyPress};
    }
    return std::nullopt;
}

} // namespace ledgehop::os
