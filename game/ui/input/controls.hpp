#pragma once

#include "saves/settings.hpp"
#include "ui/input/window_event.hpp"

#include <ledgehop/input.hpp>

#include <cstdint>
#include <optional>
#include <set>
#include <string>

namespace ledgehop::ui {

/// What a control does outside the simulation.
enum class Action : std::uint8_t {
    rewind,
    retry,
    pause,
    // The rest cannot be rebound.
    menu_left,
    menu_right,
    up,
    down,
    confirm,
    back,
    debug,
    freeze,
    step,
    step_back,
    playtest,
    loop,
    save_tuning,
    previous_slider,
    next_slider,
    less,
    more,
    full_screen,
    screenshot,
};

/// A key, a button, a stick's direction, or a button on a touch screen.
struct Control {
    std::string id;
    bool on_pad = false;
    std::string raw_id{}; ///< As in WindowEvent.
    /// A button on a touch screen has no id, and is not bound: it always means this word.
    std::string touch_word{};

    friend auto operator<=>(const Control&, const Control&) = default;
};

/// A control going down. A press may mean several actions, such as both `pause` and `back`, and a
/// screen acts on only one.
struct Press {
    Control control;
    std::set<Action> actions;
    Input keys; ///< What the press means to the simulation.

    [[nodiscard]] bool is(Action action) const { return actions.contains(action); }
};

/// The state of the keyboard, the pad and the touch buttons, built from events because polling
/// misses taps.
class Controls {
public:
    /// `settings` must outlive this.
    explicit Controls(const saves::Settings& settings) : settings_{&settings} {}

    /// Returns a press if the event put a control down.
    std::optional<Press> handle(const WindowEvent& event);

    [[nodiscard]] bool held(Action action) const;
    /// `key` is a control's id.
    [[nodiscard]] bool is_down(const std::string& key) const;
    [[nodiscard]] bool has_ctrl() const { return is_down("Left Ctrl") || is_down("Right Ctrl"); }
    [[nodiscard]] bool has_shift() const { return is_down("Left Shift") || is_down("Right Shift"); }

    /// The keys for one tick. A press counts for at least one tick, however short it was.
    [[nodiscard]] Input take_input();

    void drop_unused_presses() { unused_presses_ = {}; }
    /// Undoes `forget_presses` for a control that is still down.
    void hold(const Press& press);
    /// Forgets the presses that no tick has used, and a jump that is held over from a menu.
    void forget_presses();
    /// For when releases will not arrive: the focus is lost, or the window is made anew.
    void release_all();

    /// The pad in use is the last one pressed.
    [[nodiscard]] bool is_pad_in_use(int pad) const { return pad_ == pad; }
    /// The style of the pad that was last used.
    [[nodiscard]] PadStyle pad_style() const { return style_; }
    /// The label of an action's first control, on the device that was last pressed.
    [[nodiscard]] std::string hint_for(const std::string& action) const;
    /// Replaces {jump}, {left} and so on with such labels.
    [[nodiscard]] std::string with_hints(std::string text) const;

private:
    enum class Device : std::uint8_t { keyboard, pad, touch };

    [[nodiscard]] Press meaning_of(const Control& control) const;
    std::optional<Press> set(const Control& control, bool down);
    std::optional<Press> set_on_pad(const WindowEvent& event);
    void release_pad();

    const saves::Settings* settings_;
    std::set<Control> held_;
    Input unused_presses_;
    bool jump_was_held_ = false;
    std::optional<int> pad_;
    PadStyle style_ = PadStyle::xbox;
    Device pressed_last_ = Device::keyboard;
};

} // namespace ledgehop::ui
