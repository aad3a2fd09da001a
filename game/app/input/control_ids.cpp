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

std::string id_of_raw_button(int button) {
    return "Button " + std::to_string(button);
}

std::string id_of_raw_axis(int axis, int axis_count, bool positive) {
    if (axis == 0)
        return positive ? "Stick right" : "Stick left";
    if (axis == 1)
        return positive ? "Stick down" : "Stick up";
    // The ids have SFML's numbers, where a pad's right trigger comes before its right stick.
    constexpr std::array with_triggers{0, 1, 2, 4, 5, 3};
    const int number = axis_count == 6 ? with_triggers.at(static_cast<std::size_t>(axis)) : axis;
    return "Axis " + std::to_string(number) + (positive ? "+" : "-");
}

bool is_raw_id(const std::string& id) {
    return id.starts_with("Button ") || id.starts_with("Axis ");
}

} // namespace ledgehop::app
