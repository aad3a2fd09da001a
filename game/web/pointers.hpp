#pragma once

#include "ui/input/wheel.hpp"
#include "ui/input/window_event.hpp"
#include "web/script.hpp"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace ledgehop::web {

/// Turns the browser's events of the mouse and of fingers into the game's. A finger holds the touch
/// buttons that it is on. Anywhere else, it taps or drags.
class Pointers {
public:
    using Events = std::vector<ui::WindowEvent>;

    [[nodiscard]] Events press(const val& event);
    /// With `drags`, a moving finger holds the mouse's button down. Otherwise it turns the wheel.
    [[nodiscard]] Events move(const val& event, bool drags);
    /// Also for a pointer that the browser has cancelled.
    [[nodiscard]] Events release(const val& event);
    [[nodiscard]] Events turn_wheel(const val& event);

private:
    /// A finger that is on no button.
    struct Finger {
        int id = 0;
        Point start;
        bool has_moved = false;
    };

    /// The presses and releases that bring the game up to date with `on_buttons_`.
    [[nodiscard]] Events update_buttons();
    [[nodiscard]] Events move_finger(Finger& finger, Point pixel, bool drags);
    [[nodiscard]] Events wheel_events(float turn);

    /// By a finger's id, the words of the button that it was last on.
    std::map<int, std::string> on_buttons_;
    std::set<std::string> held_words_;
    std::optional<Finger> finger_;
    ui::WheelClicks wheel_;
};

} // namespace ledgehop::web
