#include "ui/input/event_queue.hpp"

#include <algorithm>

namespace ledgehop::ui {

std::optional<WindowEvent> EventQueue::pop() {
    if (events_.empty())
        return std::nullopt;
    WindowEvent event = std::move(events_.front());
    events_.pop_front();
    return event;
}

bool EventQueue::asks_to_leave(Controls controls) const {
    return std::ranges::any_of(events_, [&](const WindowEvent& event) {
        const std::optional<Press> press = controls.handle(event);
        // The pad's button for going back may also be one of the player's keys.
        return event.type == WindowEvent::Type::closed ||
               (press &&
                (press->is(Action::pause) || (press->is(Action::back) && press->keys == Input{})));
    });
}

} // namespace ledgehop::ui
