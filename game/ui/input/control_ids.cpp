#include "ui/input/control_ids.hpp"

#include <array>

namespace ledgehop::ui {

std::string id_of_key(KeyCode key) {
    using enum KeyCode;
    // From escape to down.
    constexpr std::array named{
        "Escape",      "Left Ctrl", "Left Shift",  "Left Alt", "Left Super", "Right Ctrl",
        "Right Shift", "Right Alt", "Right Super", "Menu",     "[",          "]",
        ";",           ",",         ".",           "'",        "/",          "\\",
        "`",           "=",         "-",           "Space",    "Enter",      "Backspace",
        "Tab",         "Page Up",   "Page Down",   "End",      "Home",       "Insert",
        "Delete",      "Keypad +",  "Keypad -",    "Keypad *", "Keypad /",   "Left",
        "Right",       "Up",        "Down"};
    const auto after = [key](KeyCode first) {
        return static_cast<int>(key) - static_cast<int>(first);
    };
    static_assert(named.size() == static_cast<int>(down) - static_cast<int>(escape) + 1);

    if (key <= z)
        return {static_cast<char>('A' + after(a))};
    if (key <= digit_9)
        return std::to_string(after(digit_0));
    if (key <= down)
        return named.at(static_cast<std::size_t>(after(escape)));
    if (key <= keypad_9)
        return "Keypad " + std::to_string(after(keypad_0));
    if (key <= f15)
        return std::string{"F"} + std::to_string(after(f1) + 1);
    return key == pause ? "Pause" : "";
}

std::string id_of_raw_button(int button) {
    return "Button " + std::to_string(button);
}

std::string id_of_raw_axis(int axis, int axis_count, bool positive) {
    if (axis == 0)
        return positive ? "Stick right" : "Stick left";
    if (axis == 1)
        return positive ? "Stick down" : "Stick up";
    // The ids keep the numbering of 1.0.0, in which the right trigger comes before the right stick.
    constexpr std::array with_triggers{0, 1, 2, 4, 5, 3};
    const int number = axis_count == 6 ? with_triggers.at(static_cast<std::size_t>(axis)) : axis;
    return "Axis " + std::to_string(number) + (positive ? "+" : "-");
}

bool is_raw_id(const std::string& id) {
    return id.starts_with("Button ") || id.starts_with("Axis ");
}

} // namespace ledgehop::ui
