#pragma once

#include "ui/input/controls.hpp"
#include "ui/input/window_event.hpp"

#include <deque>
#include <optional>
#include <utility>

namespace ledgehop::ui {

/// Events that have arrived and are not handled yet. The window goes on collecting them while the
/// game waits for a slow plugin, to see whether the player wants out.
class EventQueue {
public:
    void push(WindowEvent event) { events_.push_back(std::move(event)); }
    [[nodiscard]] std::optional<WindowEvent> pop();

    /// Whether an event would pause, go back or close the window. `controls` is as the handled
    /// events have left it.
    [[nodiscard]] bool asks_to_leave(Controls controls) const;

private:
    std::deque<WindowEvent> events_;
};

} // namespace ledgehop::ui
