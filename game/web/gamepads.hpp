#pragma once

#include "ui/input/window_event.hpp"

#include <map>
#include <vector>

namespace ledgehop::web {

/// Reads the browser's pads, which send no events.
class Gamepads {
public:
    /// An event for each control that has moved since the last call, and each pad that has gone.
    [[nodiscard]] std::vector<ui::WindowEvent> poll();

private:
    /// For each pad, how far each control is pushed, in percent.
    std::map<int, std::map<std::string, int>> pads_;
};

} // namespace ledgehop::web
