#pragma once

#include "ui/input/window_event.hpp"

#include <SFML/Window/Window.hpp>

#include <optional>

namespace ledgehop::desktop {

/// Does not wait for an event. The event's `pixel` is of the window, and not yet of the screen.
[[nodiscard]] std::optional<ui::WindowEvent> next_event(sf::Window& window);

} // namespace ledgehop::desktop
