#include "ui/input/control_labels.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"

#include <array>
#include <map>
#include <string_view>

namespace ledgehop::ui {
namespace {

struct ControlLabel {
    std::string_view id;
    base::Phrase label;
};

constexpr auto control_labels = std::to_array<ControlLabel>({
    {"Escape", tr_phrase("Escape")},
    {"Left Ctrl", tr_phrase("Left Ctrl")},
    {"Left Shift", tr_phrase("Left Shift")},
    {"Left Alt", tr_phrase("Left Alt")},
    {"Left Super", tr_phrase("Left Super")},
    {"Right Ctrl", tr_phrase("Right Ctrl")},
    {"Right Shift", tr_phrase("Right Shift")},
    {"Right Alt", tr_phrase("Right Alt")},
    {"Right Super", tr_phrase("Right Super")},
    {"Menu", tr_phrase("Menu")},
    {"Space", tr_phrase("Space")},
    {"Enter", tr_phrase("Enter")},
    {"Backspace", tr_phrase("Backspace")},
    {"Tab", tr_phrase("Tab")},
    {"Page Up", tr_phrase("Page Up")},
    {"Page Down", tr_phrase("Page Down")},
    {"End", tr_phrase("End")},
    {"Home", tr_phrase("Home")},
    {"Insert", tr_phrase("Insert")},
    {"Delete", tr_phrase("Delete")},
    {"Left", tr_phrase("Left")},
    {"Right", tr_phrase("Right")},
    {"Up", tr_phrase("Up")},
    {"Down", tr_phrase("Down")},
    {"Pause", tr_phrase("Pause")},
    {"Stick left", tr_phrase("Stick left")},
    {"Stick right", tr_phrase("Stick right")},
    {"Stick up", tr_phrase("Stick up")},
    {"Stick down", tr_phrase("Stick down")},
    {"D-pad left", tr_phrase("D-pad left")},
    {"D-pad right", tr_phrase("D-pad right")},
    {"D-pad up", tr_phrase("D-pad up")},
    {"D-pad down", tr_phrase("D-pad down")},
    {"Right stick left", tr_phrase("Right stick left")},
    {"Right stick right", tr_phrase("Right stick right")},
    {"Right stick up", tr_phrase("Right stick up")},
    {"Right stick down", tr_phrase("Right stick down")},
});

struct PadLabel {
    std::string_view id;
    std::array<std::string_view, 3> by_style;
};

constexpr auto pad_labels = std::to_array<PadLabel>({
    {"Pad south", {"A", "Cross", "B"}},
    {"Pad east", {"B", "Circle", "A"}},
    {"Pad west", {"X", "Square", "Y"}},
    {"Pad north", {"Y", "Triangle", "X"}},
    {"Pad back", {"Back", "Share", "Minus"}},
    {"Pad guide", {"Guide", "PS", "Home"}},
    {"Pad start", {"Start", "Options", "Plus"}},
    {"Pad left stick", {"LS", "L3", "L stick"}},
    {"Pad right stick", {"RS", "R3", "R stick"}},
    {"Pad left shoulder", {"LB", "L1", "L"}},
    {"Pad right shoulder", {"RB", "R1", "R"}},
    {"Pad left trigger", {"LT", "L2", "ZL"}},
    {"Pad right trigger", {"RT", "R2", "ZR"}},
});

/// Names for buttons that bear a symbol or nothing. Any other name is printed on the pad, and so is
/// not translated.
constexpr std::array described_buttons{
    tr_phrase("Cross"),    tr_phrase("Circle"),  tr_phrase("Square"),
    tr_phrase("Triangle"), tr_phrase("Minus"),   tr_phrase("Plus"),
    tr_phrase("Guide"),    tr_phrase("L stick"), tr_phrase("R stick")};

std::string button_label(std::string_view name) {
    for (const base::Phrase phrase : described_buttons)
        if (name == phrase.english)
            return phrase.text();
    return std::string{name};
}

} // namespace

std::string label_of(const std::string& control, PadStyle style) {
    for (const auto& [id, by_style] : pad_labels)
        if (id == control)
            return button_label(by_style.at(static_cast<std::size_t>(style)));
    for (const auto& [id, label] : control_labels)
        if (id == control)
            return label.text();
    std::string_view which = control;
    const std::string_view family = base::take_until(which, ' ');
    if (family == "Button")
        return tr("Button {}", which);
    if (family == "Axis")
        return tr("Axis {}", which);
    // Any other key has its character or number printed on it.
    return family == "Keypad" ? tr("Keypad {}", which) : control;
}

std::string label_of_touch(const std::string& word) {
    static const std::map<std::string, std::string> labels{
        {"left", "Left"}, {"right", "Right"}, {"up", "Up"},   {"down", "Down"}, {"jump", "A"},
        {"action", "B"},  {"rewind", "<<"},   {"retry", "R"}, {"pause", "II"}};
    return label_of(labels.at(word), PadStyle::xbox);
}

} // namespace ledgehop::ui
