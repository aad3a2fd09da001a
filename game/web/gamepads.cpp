#include "web/gamepads.hpp"

#include "web/script.hpp"

#include <array>

namespace ledgehop::web {
namespace {

// Both tables are in the order of the Gamepad API's standard mapping.
constexpr std::array standard_buttons{"Pad south",        "Pad east",          "Pad west",
                                      "Pad north",        "Pad left shoulder", "Pad right shoulder",
                                      "Pad left trigger", "Pad right trigger", "Pad back",
                                      "Pad start",        "Pad left stick",    "Pad right stick",
                                      "D-pad up",         "D-pad down",        "D-pad left",
                                      "D-pad right",      "Pad guide"};
constexpr std::array<std::array<const char*, 2>, 4> standard_axes{
    {{"Stick left", "Stick right"},
     {"Stick up", "Stick down"},
     {"Right stick left", "Right stick right"},
     {"Right stick up", "Right stick down"}}};

/// A pad's name has its maker's USB id in it.
ui::PadStyle style_of_pad(const std::string& name) {
    if (name.find("054c") != std::string::npos)
        return ui::PadStyle::playstation;
    return name.find("057e") != std::string::npos ? ui::PadStyle::nintendo : ui::PadStyle::xbox;
}

/// Without a mapping, the first axes are still the stick on nearly every pad, and the first four
/// buttons lie under the thumb. The other controls get raw ids.
std::map<std::string, int> controls_of(const val& pad) {
    const bool is_standard = text_of(pad["mapping"]) == "standard";
    const auto percent_of = [](const val& value, double sign) {
        return std::max(static_cast<int>(value.as<double>() * 100 * sign), 0);
    };
    std::map<std::string, int> controls;
    for (std::size_t index = 0;
         const val& button : emscripten::vecFromJSArray<val>(pad["buttons"])) {
        controls[index < (is_standard ? standard_buttons.size() : 4)
                     ? standard_buttons.at(index)
                     : ui::id_of_raw_button(static_cast<int>(index))] =
            percent_of(button["value"], 1);
        ++index;
    }
    const std::vector<val> axes = emscripten::vecFromJSArray<val>(pad["axes"]);
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        for (const bool positive : {false, true})
            controls[is_standard && axis < standard_axes.size()
                         ? standard_axes.at(axis).at(positive ? 1 : 0)
                         : ui::id_of_raw_axis(static_cast<int>(axis), 0, positive)] =
                percent_of(axes[axis], positive ? 1 : -1);
    return controls;
}

} // namespace

std::vector<ui::WindowEvent> Gamepads::poll() {
    std::vector<ui::WindowEvent> events;
    std::map<int, std::map<std::string, int>> before = std::exchange(pads_, {});
    for (const val& pad : emscripten::vecFromJSArray<val>(page().call<val>("gamepads"))) {
        const int index = pad["index"].as<int>();
        for (const auto& [control, percent] : pads_[index] = controls_of(pad)) {
            // A trigger without a mapping rests at one end of its axis, and is not pressed there.
            const int last = before[index]
                                 .try_emplace(control, control.starts_with("Axis") ? percent : 0)
                                 .first->second;
            if (percent != last)
                events.push_back({.type = ui::WindowEvent::Type::pad,
                                  .control = control,
                                  .pad = index,
                                  .style = style_of_pad(text_of(pad["id"])),
                                  .percent = percent});
        }
    }
    for (const auto& [index, controls] : before)
        if (!pads_.contains(index))
            events.push_back({.type = ui::WindowEvent::Type::pad_unplugged, .pad = index});
    return events;
}

} // namespace ledgehop::web
