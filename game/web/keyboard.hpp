#pragma once

#include "ui/input/window_event.hpp"
#include "web/script.hpp"

#include <map>
#include <vector>

namespace ledgehop::web {

/// Turns the browser's key events into the game's.
class Keyboard {
public:
    /// Cancels the event, unless it is the browser's own shortcut. `takes_ctrl` is for the editor,
    /// which has shortcuts with Ctrl.
    [[nodiscard]] std::vector<ui::WindowEvent> press(const val& event, bool takes_ctrl);
    [[nodiscard]] std::vector<ui::WindowEvent> release(const val& event);

private:
    /// By the key's place, the id that it had when it went down.
    std::map<std::string, std::string> held_;
};

} // namespace ledgehop::web
