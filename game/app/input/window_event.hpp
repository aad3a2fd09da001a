#pragma once

#include <ledgehop/geometry.hpp>

#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Window.hpp>

#include <cstdint>
#include <optional>

namespace ledgehop::app {

/// The events that the game acts on, in one form whichever SFML they came from.
struct WindowEvent {
    enum class Type : std::uint8_t {
        other,
        closed,
        focus_gained,
        focus_lost,
        click,         ///< At `pixel`.
        key,           ///< With `down`.
        pad_button,    ///< With `pad`, `button` and `down`.
        pad_axis,      ///< With `pad`, `axis` and `position`.
        pad_unplugged, ///< With `pad`.
    };

    Type type = Type::other;
    Point pixel{}; ///< Of the window.
    sf::Keyboard::Key key = sf::Keyboard::Key::Unknown;
    unsigned pad = 0;
    unsigned button = 0;
    bool down = false;
    sf::Joystick::Axis axis = sf::Joystick::Axis::X;
    float position = 0; ///< From -100 to 100.
};

/// Does not wait for one.
[[nodiscard]] std::optional<WindowEvent> next_event(sf::Window& window);

} // namespace ledgehop::app
