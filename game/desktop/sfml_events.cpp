#include "desktop/sfml_events.hpp"

#include "base/utf8.hpp"

#include <SFML/Config.hpp>
#include <SFML/Window/Event.hpp>

namespace ledgehop::desktop {
namespace {

using EventType = ui::WindowEvent::Type;

// These functions take an event's parts, whose fields have the same names in SFML 2 and 3.

ui::WindowEvent from_key(const auto& key, bool down) {
    // KeyCode is in SFML's order. SFML's Unknown, which is -1, lands past the last key.
    static_assert(static_cast<int>(ui::KeyCode::pause) ==
                  static_cast<int>(sf::Keyboard::Key::Pause));
    return {.type = EventType::key,
            .control = ui::id_of_key(static_cast<ui::KeyCode>(key.code)),
            .down = down};
}

ui::WindowEvent from_click(sf::Mouse::Button button, Point pixel) {
    if (button == sf::Mouse::Button::Left)
        return {EventType::click, pixel};
    if (button == sf::Mouse::Button::Right)
        return {EventType::right_click, pixel};
    return {button == sf::Mouse::Button::Middle ? EventType::middle_click : EventType::other,
            pixel};
}

/// Ignores control characters: Backspace, Enter and the like also arrive as keys.
ui::WindowEvent from_text(char32_t character) {
    ui::WindowEvent event;
    if (character >= U' ' && character != 0x7F) {
        event.type = EventType::text;
        base::append_character(event.control, character);
    }
    return event;
}

ui::WindowEvent from_wheel(const auto& turn) {
    if (turn.wheel != sf::Mouse::Wheel{}) // The vertical wheel, whose name differs by version.
        return {};
    return {.type = EventType::wheel, .down = turn.delta < 0, .turn = turn.delta};
}

#if SFML_VERSION_MAJOR >= 3

ui::WindowEvent from_sfml(const sf::Event& event) {
    if (event.is<sf::Event::Closed>())
        return {EventType::closed};
    if (event.is<sf::Event::FocusGained>())
        return {EventType::focus_gained};
    if (event.is<sf::Event::FocusLost>())
        return {EventType::focus_lost};
    if (const auto* click = event.getIf<sf::Event::MouseButtonPressed>())
        return from_click(click->button, {click->position.x, click->position.y});
    if (event.is<sf::Event::MouseButtonReleased>())
        return {EventType::release};
    if (const auto* move = event.getIf<sf::Event::MouseMoved>())
        return {EventType::pointer_moved, {move->position.x, move->position.y}};
    if (const auto* turn = event.getIf<sf::Event::MouseWheelScrolled>())
        return from_wheel(*turn);
    if (const auto* key = event.getIf<sf::Event::KeyPressed>())
        return from_key(*key, true);
    if (const auto* key = event.getIf<sf::Event::KeyReleased>())
        return from_key(*key, false);
    if (const auto* text = event.getIf<sf::Event::TextEntered>())
        return from_text(text->unicode);
    return {};
}

std::optional<sf::Event> poll_sfml(sf::Window& window) {
    return window.pollEvent();
}

#else

ui::WindowEvent from_sfml(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::Closed:
        return {EventType::closed};
    case sf::Event::GainedFocus:
        return {EventType::focus_gained};
    case sf::Event::LostFocus:
        return {EventType::focus_lost};
    case sf::Event::MouseButtonPressed:
        return from_click(event.mouseButton.button, {event.mouseButton.x, event.mouseButton.y});
    case sf::Event::MouseButtonReleased:
        return {EventType::release};
    case sf::Event::MouseMoved:
        return {EventType::pointer_moved, {event.mouseMove.x, event.mouseMove.y}};
    case sf::Event::MouseWheelScrolled:
        return from_wheel(event.mouseWheelScroll);
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
        return from_key(event.key, event.type == sf::Event::KeyPressed);
    case sf::Event::TextEntered:
        return from_text(event.text.unicode);
    default:
        return {};
    }
}

std::optional<sf::Event> poll_sfml(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional{event} : std::nullopt;
}

#endif

} // namespace

std::optional<ui::WindowEvent> next_event(sf::Window& window) {
    const std::optional<sf::Event> event = poll_sfml(window);
    return event ? std::optional{from_sfml(*event)} : std::nullopt;
}

} // namespace ledgehop::desktop
