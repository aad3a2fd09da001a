#pragma once

#include "app/input/control_ids.hpp"

#include <ledgehop/geometry.hpp>

#include <SFML/Window/Window.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace ledgehop::app {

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
        pad,           ///< With `control`, and all from `pad` on.
        pad_unplugged, ///< With `pad`.
    };

    Type type = Type::other;
    Point pixel{};
    std::string control{}; ///< Its id.
    bool down = false;
    float turn =
        0; ///< Of the wheel, in clicks. The window passes on one event for each whole click.

    int pad = 0;
    PadStyle style = PadStyle::xbox;
    std::string raw_control{}; ///< Its id by the device's own numbers, if it has one.
    int percent = 0;           ///< How far it is pushed.
};

/// Does not wait for one. Its pixel is of the window.
[[nodiscard]] std::optional<WindowEvent> next_event(sf::Window& window);

} // namespace ledgehop::app
