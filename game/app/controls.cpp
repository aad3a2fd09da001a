#include "app/controls.hpp"

#include "app/control_names.hpp"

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

constexpr std::array<Meaning, 5> rebindable{{{"left", Action::left},
                                             {"right", Action::right},
                                             {"jump", Action::jump},
                                             {"rewind", Action::rewind},
                                             {"pause", Action::pause}}};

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

std::set<Action> Controls::actions_of(const Control& control) const {
    const auto& [on_pad, name] = control;
    std::set<Action> actions;
    for (const Meaning& meaning : fixed_controls)
        if (meaning.name == name)
            actions.insert(meaning.action);
    // A menu moves before it confirms, so Up still moves for those who jump with it.
    const bool moves_in_menus = actions.contains(Action::up) || actions.contains(Action::down);

    const formats::Bindings& bindings = on_pad ? settings_->pad : settings_->keys;
    for (const Meaning& meaning : rebindable)
        if (std::ranges::count(bindings.at(std::string{meaning.name}), name) > 0)
            actions.insert(meaning.action);
    if (actions.contains(Action::left))
        actions.insert(Action::menu_left);
    if (actions.contains(Action::right))
        actions.insert(Action::menu_right);
    if (actions.contains(Action::jump) && !moves_in_menus)
        actions.insert(Action::confirm);
    return actions;
}

std::optional<Press> Controls::handle(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
        return set({false, name_of_key(event.key.code)}, event.type == sf::Event::KeyPressed);
    case sf::Event::JoystickButtonPressed:
    case sf::Event::JoystickButtonReleased:
        return set_on_pad(event.joystickButton.joystickId,
                          name_of_button(event.joystickButton.button),
                          event.type == sf::Event::JoystickButtonPressed);
    case sf::Event::JoystickMoved:
        return move_stick(event.joystickMove);
    case sf::Event::JoystickDisconnected:
        if (is_pad_in_use(event.joystickConnect.joystickId))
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
    Press press{control.second, control.first, actions_of(control)};
    unused_presses_.insert(press.actions.begin(), press.actions.end());
    return press;
}

std::optional<Press> Controls::set_on_pad(unsigned pad, const std::string& name, bool down) {
    if (down && !is_pad_in_use(pad)) {
        release_pad();
        pad_ = pad;
    }
    return is_pad_in_use(pad) ? set({true, name}, down) : std::nullopt;
}

std::optional<Press> Controls::move_stick(const sf::Event::JoystickMoveEvent& move) {
    const bool positive = move.position > 0;
    const std::string toward = name_of_direction(move.axis, positive);
    // A trigger rests at the negative end of its axis, which is no press.
    if (toward.starts_with("Axis") && !positive)
        return set_on_pad(move.joystickId, name_of_direction(move.axis, true), false);
    // Letting go takes a little more than that, so a stick on the edge does not chatter.
    const int slack = held_.contains({true, toward}) ? 5 : 0;
    set_on_pad(move.joystickId, name_of_direction(move.axis, !positive), false);
    return set_on_pad(move.joystickId, toward,
                      std::abs(move.position) > static_cast<float>(settings_->dead_zone - slack));
}

bool Controls::held(Action action) const {
    return std::ranges::any_of(
        held_, [&](const Control& each) { return actions_of(each).contains(action); });
}

Input Controls::take_input() {
    const std::set<Action> pressed = std::exchange(unused_presses_, {});
    const auto down = [&](Action action) { return pressed.contains(action) || held(action); };
    Input input{down(Action::left), down(Action::right), down(Action::jump)};
    // Let go and pressed again between two ticks: the game must see the release to see the press.
    if (pressed.contains(Action::jump) && jump_was_held_) {
        input.jump = false;
        unused_presses_.insert(Action::jump);
    }
    jump_was_held_ = input.jump;
    return input;
}

void Controls::forget_presses() {
    unused_presses_.clear();
    std::erase_if(held_, [&](const Control& each) {
        const std::set<Action> actions = actions_of(each);
        // The pad's second button goes back in a menu, and must not then rewind.
        return actions.contains(Action::jump) || actions.contains(Action::back);
    });
}

void Controls::release_all() {
    held_.clear();
    unused_presses_.clear();
}

void Controls::release_pad() {
    std::erase_if(held_, [](const Control& each) { return each.first; });
    pad_.reset();
    pad_pressed_last_ = false;
}

std::string Controls::hint_for(const std::string& action) const {
    const std::vector<std::string>& names =
        (pad_pressed_last_ ? settings_->pad : settings_->keys).at(action);
    return names.empty() ? "(none)" : names.front();
}

void rebind(formats::Bindings& bindings, const std::string& action, const std::string& control) {
    const std::vector<std::string> old = std::exchange(bindings.at(action), {control});
    for (auto& [other, controls] : bindings)
        if (other != action && std::erase(controls, control) > 0 && controls.empty())
            controls = old;
}

} // namespace ledgehop::app
