// What SFML 2 and SFML 3 spell differently, apart from events, which are in sfml_events.cpp. All
// other code compiles with either version.
#pragma once

#include "paint/images/image.hpp"

#include <SFML/Graphics.hpp>

#include <cstdint>

namespace ledgehop::desktop::sfml {

[[nodiscard]] Size desktop_size();

enum class WindowStyle : std::uint8_t { usual, none, full_screen };
void open_window(sf::RenderWindow& window, Size size, const char* title, WindowStyle style);
[[nodiscard]] std::uintptr_t handle_of(const sf::RenderWindow& window);
void set_icon(sf::RenderWindow& window, const paint::Image& icon);

// Both return false if the graphics driver cannot do it.
[[nodiscard]] bool resize(sf::RenderTexture& texture, Size size);
[[nodiscard]] bool resize(sf::Texture& texture, Size size);

} // namespace ledgehop::desktop::sfml
