#include "desktop/sfml_versions.hpp"

#include <SFML/Config.hpp>

#include <bit>

namespace ledgehop::desktop::sfml {
namespace {

sf::Vector2u unsigned_size(Size size) {
    return {static_cast<unsigned>(size.w), static_cast<unsigned>(size.h)};
}

} // namespace

#if SFML_VERSION_MAJOR >= 3

Size desktop_size() {
    const sf::Vector2i size{sf::VideoMode::getDesktopMode().size};
    return {size.x, size.y};
}

void open_window(sf::RenderWindow& window, Size size, const char* title, WindowStyle style) {
    window.create(sf::VideoMode{unsigned_size(size), sf::VideoMode::getDesktopMode().bitsPerPixel},
                  title, style == WindowStyle::usual ? sf::Style::Default : sf::Style::None,
                  style == WindowStyle::full_screen ? sf::State::Fullscreen : sf::State::Windowed);
}

void set_icon(sf::RenderWindow& window, const paint::Image& icon) {
    window.setIcon(unsigned_size(icon.size()), icon.bytes());
}

std::uintptr_t handle_of(const sf::RenderWindow& window) {
    return std::bit_cast<std::uintptr_t>(window.getNativeHandle());
}

bool resize(sf::RenderTexture& texture, Size size) {
    return texture.resize(unsigned_size(size));
}

bool resize(sf::Texture& texture, Size size) {
    return texture.resize(unsigned_size(size));
}

#else

Size desktop_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {static_cast<int>(desktop.width), static_cast<int>(desktop.height)};
}

void open_window(sf::RenderWindow& window, Size size, const char* title, WindowStyle style) {
    const auto [width, height] = unsigned_size(size);
    const auto frameless =
        style == WindowStyle::full_screen ? sf::Style::Fullscreen : sf::Style::None;
    window.create({width, height, sf::VideoMode::getDesktopMode().bitsPerPixel}, title,
                  style == WindowStyle::usual ? sf::Style::Default : frameless);
}

void set_icon(sf::RenderWindow& window, const paint::Image& icon) {
    const auto [width, height] = unsigned_size(icon.size());
    window.setIcon(width, height, icon.bytes());
}

std::uintptr_t handle_of(const sf::RenderWindow& window) {
    return std::bit_cast<std::uintptr_t>(window.getSystemHandle());
}

bool resize(sf::RenderTexture& texture, Size size) {
    const auto [width, height] = unsigned_size(size);
    return texture.create(width, height);
}

bool resize(sf::Texture& texture, Size size) {
    const auto [width, height] = unsigned_size(size);
    return texture.create(width, height);
}

#endif

} // namespace ledgehop::desktop::sfml
