// What SFML 2 and SFML 3 spell differently, apart from events, which app/input/window_event.cpp
// has. All other code compiles with either.
#pragma once

#include "paint/image.hpp"

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>

#include <cstdint>
#include <span>

namespace ledgehop::view::sfml {

[[nodiscard]] Size desktop_size();

enum class Frame : std::uint8_t { usual, none, full_screen };
void open_window(sf::RenderWindow& window, Size size, const char* title, Frame frame);
[[nodiscard]] std::uintptr_t handle_of(const sf::RenderWindow& window);
void set_icon(sf::RenderWindow& window, const paint::Image& icon);

// Both return false if the graphics driver cannot do it.
[[nodiscard]] bool resize(sf::RenderTexture& texture, Size size);
[[nodiscard]] bool resize(sf::Texture& texture, Size size);

[[nodiscard]] bool load_mono(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples,
                             unsigned rate);
void loop(sf::Music& music);
/// Whether a sound that was just started goes to a real device.
[[nodiscard]] bool is_audible(const sf::Sound& sound);

} // namespace ledgehop::view::sfml
