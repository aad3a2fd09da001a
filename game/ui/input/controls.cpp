#include "ui/input/controls.hpp"

#include "base/messages.hpp"
#include "physics/keys.hpp"
#include "ui/input/bindings.hpp"
#include "ui/input/control_labels.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace ledgehop::ui {
namespace {

struct FixedBinding {
    std::string_view name;
    Action action;
};

/// These bindings always work, so that no rebinding can lock anyone out of the menus.
constexpr auto fixed_controls = std::to_array<FixedBinding>({{"Left", Action::menu_left},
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
                                                             {"Pad south", Action::confirm},
                                                             {"Pad east", Action::back},
                                                             {"Escape", Action::back},
                                                             {"Escape", Action::pause},
                                                             {"F1", Action::debug},
                                                             {"F2", Action::freeze},
                                                             {"F3", Action::step},
                                                             {"F4", Action::step_back},
                                                             {"F5", Action::playtest},
                                                             {"F6", Action::loop},
                                                             {"F7", Action::save_tuning},
                                                             {"Page Up", Action::previous_slider},
                                                             {"Page Down", Action::next_slider},
                                                             {"-", Action::less},
                                                             {"Keypad -", Action::less},
                                                             {"=", Action::more},
                                                             {"Keypad +", Action::more},
                                                             {"F11", Action::full_screen},
                                                             {"F12", Action::screenshot}});

} // namespace

Press Controls::meaning_of(const Control& control) const {
    Press press{control, {}, {}};
    const auto add_if = [&](bool holds, Action action) {
        if (holds)
            press.actions.insert(action);
    };
    for (const FixedBinding& meaning : fixed_controls)
        add_if(meaning.name == control.id, meaning.action);
    const saves::Bindings& bindings = control.on_pad ? settings_->pad : settings_->keys;
    const std::string& id = bound_id(bindings, control);
    for (const auto& [word, controls] : bindings) {
        if (control.id.empty() ? word != control.touch_word : std::ranges::count(controls, id) == 0)
            continue;
        press.keys = physics::either(press.keys, physics::input_of(word));
        add_if(word == "rewind", Action::rewind);
        add_if(word == "retry", Action::retry);
        add_if(word == "pause", Action::pause);
    }
    add_if(control.touch_word == "up", Action::up);
    add_if(control.touch_word == "down", Action::down);
    add_if(press.keys.left, Action::menu_left);
    add_if(press.keys.right, Action::menu_right);
    // A menu moves before it confirms, so Up still moves for those who jump with it.
    add_if(press.keys.jump && !press.is(Action::up) && !press.is(Action::down), Action::confirm);
    return press;
}

std::optional<Press> Controls::handle(const WindowEvent& event) {
    switch (event.type) {
    case WindowEvent::Type::key:
        return set({event.control}, event.down);
    case WindowEvent::Type::touch:
        pressed_last_ = Device::touch; // Also for a tap on a menu, which has no word.
        return set({.id = "", .touch_word = event.control}, event.down);
    case WindowEvent::Type::pad:
        return set_on_pad(event);
    case WindowEvent::Type::right_click:
        return Press{{}, {Action::back}, {}};
    case WindowEvent::Type::wheel:
        return Press{{}, {event.down ? Action::down : Action::up}, {}};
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
    if (!down || control == Control{} || !held_.insert(control).second)
        return std::nullopt;
    if (!control.id.empty())
        pressed_last_ = control.on_pad ? Device::pad : Device::keyboard;
    Press press = meaning_of(control);
    unused_presses_ = physics::either(unused_presses_, press.keys);
    return press;
}

std::optional<Press> Controls::set_on_pad(const WindowEvent& event) {
    const Control control{event.control, true, event.raw_control};
    // A held stick is released 5% further in, so that a stick on the threshold does not chatter.
    const int slack = is_pad_in_use(event.pad) && held_.contains(control) ? 5 : 0;
    const bool down = settings_->use_pads && event.percent > settings_->dead_zone - slack;
    if (down && !is_pad_in_use(event.pad)) {
        release_pad();
        pad_ = event.pad;
        style_ = event.style;
    }
    return is_pad_in_use(event.pad) ? set(control, down) : std::nullopt;
}

bool Controls::is_down(const std::string& key) const {
    return std::ranges::count(held_, key, &Control::id) > 0;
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
    // Only the press counts. Otherwise the hold that restarts a stage would reach the new attempt.
    input.retry = pressed.retry;
    // Jump was released and pressed between two ticks. The game must see the release first.
    if (pressed.jump && jump_was_held_) {
        input.jump = false;
        unused_presses_.jump = true;
    }
    jump_was_held_ = input.jump;
    return input;
}

void Controls::hold(const Press& press) {
    held_.insert(press.control);
    unused_presses_ = physics::either(unused_presses_, press.keys);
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
    std::erase_if(held_, [](const Control& each) { return each.on_pad; });
    pad_.reset();
    if (pressed_last_ == Device::pad)
        pressed_last_ = Device::keyboard;
}

std::string Controls::hint_for(const std::string& action) const {
    if (pressed_last_ == Device::touch)
        return label_of_touch(action);
    const std::vector<std::string>& names =
        (pressed_last_ == Device::pad ? settings_->pad : settings_->keys).at(action);
    return names.empty() ? tr("(none)") : label_of(names.front(), style_);
}

std::string Controls::with_hints(std::string text) const {
    for (const physics::KeyInfo& key : physics::key_table) {
        const std::string word{key.word};
        boost::replace_all(text, "{" + word + "}", "[" + hint_for(word) + "]");
    }
    return text;
}

} // namespace ledgehop::ui
