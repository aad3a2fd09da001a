#include "web/keyboard.hpp"

#include "base/utf8.hpp"

#include <array>

namespace ledgehop::web {
namespace {

using ui::KeyCode;

/// The browser's names for the places of KeyCode's keys, from `escape` to `down`.
constexpr std::array named_places{"Escape",
                                  "ControlLeft",
                                  "ShiftLeft",
                                  "AltLeft",
                                  "OSLeft",
                                  "ControlRight",
                                  "ShiftRight",
                                  "AltRight",
                                  "OSRight",
                                  "ContextMenu",
                                  "BracketLeft",
                                  "BracketRight",
                                  "Semicolon",
                                  "Comma",
                                  "Period",
                                  "Quote",
                                  "Slash",
                                  "Backslash",
                                  "Backquote",
                                  "Equal",
                                  "Minus",
                                  "Space",
                                  "Enter",
                                  "Backspace",
                                  "Tab",
                                  "PageUp",
                                  "PageDown",
                                  "End",
                                  "Home",
                                  "Insert",
                                  "Delete",
                                  "NumpadAdd",
                                  "NumpadSubtract",
                                  "NumpadMultiply",
                                  "NumpadDivide",
                                  "ArrowLeft",
                                  "ArrowRight",
                                  "ArrowUp",
                                  "ArrowDown"};
static_assert(named_places.size() ==
              static_cast<int>(KeyCode::down) - static_cast<int>(KeyCode::escape) + 1);

std::map<std::string, std::string> list_ids() {
    // A Mac's Command key does what Ctrl does elsewhere.
    std::map<std::string, std::string> ids{{"MetaLeft", "Left Ctrl"},
                                           {"MetaRight", "Right Ctrl"},
                                           {"NumpadEnter", "Enter"},
                                           {"Pause", "Pause"}};
    const auto id_after = [](KeyCode first, std::size_t steps) {
        return ui::id_of_key(static_cast<KeyCode>(static_cast<std::size_t>(first) + steps));
    };
    for (std::size_t index = 0; index < named_places.size(); ++index)
        ids[named_places.at(index)] = id_after(KeyCode::escape, index);
    for (std::size_t letter = 0; letter < 26; ++letter)
        ids["Key" + id_after(KeyCode::a, letter)] = id_after(KeyCode::a, letter);
    for (std::size_t digit = 0; digit < 10; ++digit) {
        ids["Digit" + std::to_string(digit)] = id_after(KeyCode::digit_0, digit);
        ids["Numpad" + std::to_string(digit)] = id_after(KeyCode::keypad_0, digit);
    }
    for (std::size_t index = 0; index < 15; ++index)
        ids[id_after(KeyCode::f1, index)] = id_after(KeyCode::f1, index);
    return ids;
}

/// As on the desktop, a Latin letter goes by the layout, and any other key by its place.
std::string id_of(const std::string& place, const std::string& typed) {
    static const std::map<std::string, std::string> ids = list_ids();
    if (typed.size() == 1 && std::isalpha(static_cast<unsigned char>(typed[0])) != 0)
        return {static_cast<char>(std::toupper(typed[0]))};
    const auto found = ids.find(place);
    return found != ids.end() ? found->second : "";
}

/// Other keys have names, such as "Enter".
bool is_one_character(std::string_view typed) {
    return !typed.empty() && base::take_character(typed) >= U' ' && typed.empty();
}

} // namespace

std::vector<ui::WindowEvent> Keyboard::press(const val& event, bool takes_ctrl) {
    const std::string place = text_of(event["code"]);
    const std::string typed = text_of(event["key"]);
    const std::string id = id_of(place, typed);
    const bool has_ctrl = event["ctrlKey"].as<bool>() || event["metaKey"].as<bool>();
    if (id == "F11")
        return {};
    // A player may hold Ctrl or Alt as a game's key, while running with an arrow.
    const bool is_shortcut = (has_ctrl && !takes_ctrl) || event["altKey"].as<bool>();
    if (!is_shortcut || place.starts_with("Arrow"))
        event.call<void>("preventDefault");

    std::vector<ui::WindowEvent> events;
    if (!event["repeat"].as<bool>()) {
        // A Mac sends no release for a key that is pressed with Command.
        events = release(event);
        held_[place] = id;
        events.push_back({.type = ui::WindowEvent::Type::key, .control = id, .down = true});
    }
    if (!has_ctrl && is_one_character(typed))
        events.push_back({.type = ui::WindowEvent::Type::text, .control = typed});
    return events;
}

std::vector<ui::WindowEvent> Keyboard::release(const val& event) {
    const std::string place = text_of(event["code"]);
    std::vector<ui::WindowEvent> events;
    std::erase_if(held_, [&](const auto& held) {
        if (held.first != place && !place.starts_with("Meta"))
            return false;
        events.push_back({.type = ui::WindowEvent::Type::key, .control = held.second});
        return true;
    });
    return events;
}

} // namespace ledgehop::web
