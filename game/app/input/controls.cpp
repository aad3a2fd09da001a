#include "app/input/controls.hpp"

#include "app/input/control_ids.hpp"
#include "app/input/control_labels.hpp"
#include "base/messages.hpp"
#include "physics/keys.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>

namespace ledgehop::app {
namespace {

struct Meaning {
    std::string_view name;
    Action action;
};

/// These always work, so that no rebinding can lock anyone out of the menus.
constexpr std::array<Meaning, 25> fixed_controls{{{"Left", Action::menu_left},
                                                  {"Stick left", Action::menu_left},
                                                  {"D-pad left", Action::menu_left},
                                                  {"Right", Action::menu_right},
                                                  {"Stick right", Action::menu_right},
                                                  {"D-pad right", Action::menu_right},
                                                  {"Up", Action::up},
                                                  {"Stick up", Action::up},
                                                  {"D-pad up", Action::up},
                                                  {"Down", Action::down},
                                                  {"Stick down", Action::down},
                                                  {"D-pad down", Action::down},
                                                  {"W", Action::up},
                                                  {"S", Action::down},
                                                  {"Enter", Action::confirm},
                                                  {"Button 0", Action::confirm},
                                                  {"Button 1", Action::back},
                                                  {"Escape", Action::back},
                                                  {"Escape", Action::pause},
                                                  {"F1", Action::debug},
                                                  {"F2", Action::freeze},
                                                  {"F3", Action::step},
                                                  {"F4", Action::step_back},
                                                  {"F11", Action::full_screen},
                                                  {"F12", Action::screenshot}}};

} // namespace

Press Controls::meaning_of(const Control& control) const {
    const auto& [on_pad, name] = control;
    Press press{name, on_pad, {}, {}};
    const auto add_if = [&](bool holds, Action action) {
        if (holds)
            press.actions.insert(action);
    };
    for (const Meaning& meaning : fixed_controls)
        add_if(meaning.name == name, meaning.action);
    for (const auto& [word, controls] : on_pad ? settings_->pad : settings_->keys) {
        if (std::ranges::count(controls, name) == 0)
            continue;
        press.keys = physics::either(press.keys, physics::input_of(word));
        add_if(word == "rewind", Action::rewind);
        add_if(word == "pause", Action::pause);
    }
    add_if(press.keys.left, Action::menu_left);
    add_if(press.keys.right, Action::menu_right);
    // A menu moves before it confirms, so Up still moves for those who jump with it.
    add_if(press.keys.jump && !press.is(Action::up) && !press.is(Action::down), Action::confirm);
    return press;
}

std::optional<Press> Controls::handle(const WindowEvent& event) {
    switch (event.type) {
    case WindowEvent::Type::key:
        return set({false, id_of_key(event.key)}, event.down);
    case WindowEvent::Type::pad_button:
        return set_on_pad(event.pad, id_of_button(event.button), event.down);
    case WindowEvent::Type::pad_axis:
        return move_stick(event);
    case WindowEvent::Type::pad_unplugged:
        if (is_pad_in_use(event.pad))
            release_pad();
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

std::optional<Press> Controls::set(const Control& control, bool down) {
    if (!down)
        held_.erase(control);
    if (!down || control.second.empty() || !held_.insert(control).second)
        return std::nullopt;
    pad_pressed_last_ = control.first;
    Press press = meaning_of(control);
    unused_presses_ = physics::either(unused_presses_, press.keys);
    return press;
}

std::optional<Press> Controls::set_on_pad(unsigned pad, const std::string& name, bool down) {
    if (down && !is_pad_in_use(pad)) {
        release_pad();
        pad_ = pad;
    }
    return is_pad_in_use(pad) ? set({true, name}, down) : std::nullopt;
}

std::optional<Press> Controls::move_stick(const WindowEvent& move) {
    const bool positive = move.position > 0;
    const std::string toward = id_of_direction(move.axis, positive);
    // A trigger rests at the negative end of its axis, which is no press.
    if (toward.starts_with("Axis") && !positive)
        return set_on_pad(move.pad, id_of_direction(move.axis, true), false);
    // Letting go takes a little more than that, so a stick on the edge does not chatter.
    const int slack = held_.contains({true, toward}) ? 5 : 0;
    set_on_pad(move.pad, id_of_direction(move.axis, !positive), false);
    return set_on_pad(move.pad, toward,
                      std::abs(move.position) > static_cast<float>(settings_->dead_zone - slack));
}

bool Controls::held(Action action) const {
    return std::ranges::any_of(held_,
                               [&](const Control& each) { return meaning_of(each).is(action); });
}

Input Controls::take_input() {
    const Input pressed = std::exchange(unused_presses_, {});
    Input input = pressed;
    for (const Control& each : held_)
        input = physics::either(input, meaning_of(each).keys);
    // Let go and pressed again between two ticks: the game must see the release to see the press.
    if (pressed.jump && jump_was_held_) {
        input.jump = false;
        unused_presses_.jump = true;
    }
    jump_was_held_ = input.jump;
    return input;
}

void Controls::forget_presses() {
    drop_unused_presses();
    std::erase_if(held_, [&](const Control& each) {
        const Press press = meaning_of(each);
        // The pad's second button goes back in a menu, and must not then rewind.
        return press.keys.jump || press.is(Action::back);
    });
}

void Controls::release_all() {
    held_.clear();
    drop_unused_presses();
}

void Controls::release_pad() {
    std::erase_if(held_, [](const Control& each) { return each.first; });
    pad_.reset();
    pad_pressed_last_ = false;
}

std::string Controls::hint_for(const std::string& action) const {
    const std::vector<std::string>& names =
        (pad_pressed_last_ ? settings_->pad : settings_->keys).at(action);
    return names.empty() ? tr("(none)") : label_of(names.front());
}

void rebind(formats::Bindings& bindings, const std::string& action, const std::string& control) {
    const std::vector<std::string> old = std::exchange(bindings.at(action), {control});
    for (auto& [other, controls] : bindings)
        if (other != action && std::erase(controls, control) > 0 && controls.empty())
            controls = old;
}

} // namespace ledgehop::app
