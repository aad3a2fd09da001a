#pragma once

#include "ui/input/control_ids.hpp"

#include <ledgehop/geometry.hpp>

#include <cstdint>
#include <string>

namespace ledgehop::ui {

/// The events that the game acts on, in one form whichever library they came from.
struct WindowEvent {
    enum class Type : std::uint8_t {
        other,
        closed,
        focus_gained,
        focus_lost,
        pointer_moved, ///< To `pixel`.
        click,         ///< At `pixel`.
        release,       ///< The end of a click.
        right_click,   ///< At `pixel`.
        middle_click,  ///< At `pixel`.
        wheel,         ///< With `down`.
        text,          ///< What was typed, in `control`.
        key,           ///< With `control` and `down`.
        touch, ///< A button on the screen, with its word of physics::key_table in `control`.
        pad,   ///< With `control`, and all from `pad` on.
        pad_unplugged, ///< With `pad`.
    };

    Type type = Type::other;
    Point pixel{};
    std::string control{}; ///< The control's id.
    bool down = false;
    /// How far the wheel turned, in clicks. The window passes on one event for each whole click.
    float turn = 0;

    int pad = 0;
    PadStyle style = PadStyle::xbox;
    std::string raw_control{}; ///< The control's raw id, if it has one.
    int percent = 0;           ///< How far the control is pushed.
};

} // namespace ledgehop::ui
