#include "app/input/control_ids.hpp"

#include <array>

namespace ledgehop::app {

std::string id_of_key(sf::Keyboard::Key key) {
    using Key = sf::Keyboard::Key;
    // In SFML's order, from Escape to Down.
    constexpr std::array named{
        "Escape",      "Left Ctrl", "Left Shift",  "Left Alt", "Left Super", "Right Ctrl",
        "Right Shift", "Right Alt", "Right Super", "Menu",     "[",          "]",
        ";",           ",",         ".",           "'",        "/",          "\\",
        "`",           "=",         "-",           "Space",    "Enter",      "Backspace",
        "Tab",         "Page Up",   "Page Down",   "End",      "Home",       "Insert",
        "Delete",      "Keypad +",  "Keypad -",    "Keypad *", "Keypad /",   "Left",
        "Right",       "Up",        "Down"};
    const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    static_assert(named.size() == static_cast<int>(Key::Down) - static_cast<int>(Key::Escape) + 1);

    if (key >= Key::A && key <= Key::Z)
        return {static_cast<char>('A' + after(Key::A))};
    if (key >= Key::Num0 && key <= Key::Num9)
        return std::to_string(after(Key::Num0));
    if (key >= Key::Escape && key <= Key::Down)
        return named.at(static_cast<std::size_t>(after(Key::Escape)));
    if (key >= Key::Numpad0 && key <= Key::Numpad9)
        return "Keypad " + std::to_string(after(Key::Numpad0));
    if (key >= Key::F1 && key <= Key::F15)
        return std::string{"F"} + std::to_string(after(Key::F1) + 1);
    return key == Key::Pause ? "Pause" : "";
}

std::string id_of_button(unsigned button) {
    return "Button " + std::to_string(button);
}

std::string id_of_direction(sf::Joystick::Axis axis, bool positive) {
    using Axis = sf::Joystick::Axis;
    const std::string part = axis == Axis::PovX || axis == Axis::PovY ? "D-pad " : "Stick ";
    if (axis == Axis::X || axis == Axis::PovX)
        return part + (positive ? "right" : "left");
    // As Linux reports it. On Windows the D-pad's y axis has the other sign.
    if (axis == Axis::Y || axis == Axis::PovY)
        return part + (positive ? "down" : "up");
    return "Axis " + std::to_string(static_cast<int>(axis)) + (positive ? "+" : "-");
}

} // namespace ledgehop::app
