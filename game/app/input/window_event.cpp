#include "app/input/window_event.hpp"

#include <SFML/Config.hpp>
#include <SFML/Window/Event.hpp>

namespace ledgehop::app {
namespace {

using EventType = WindowEvent::Type;

// These take the parts of an event, whose fields have the same names in both versions.

WindowEvent from_key(const auto& key, bool down) {
    return {.type = EventType::key, .key = key.code, .down = down};
}

WindowEvent from_button(const auto& button, bool down) {
    return {.type = EventType::pad_button,
            .pad = button.joystickId,
            .button = button.button,
            .down = down};
}

WindowEvent from_axis(const auto& move) {
    return {.type = EventType::pad_axis,
            .pad = move.joystickId,
            .axis = move.axis,
            .position = move.position};
}

#if SFML_VERSION_MAJOR >= 3

WindowEvent from_sfml(const sf::Event& event) {
    if (event.is<sf::Event::Closed>())
        return {EventType::closed};
    if (event.is<sf::Event::FocusGained>())
        return {EventType::focus_gained};
    if (event.is<sf::Event::FocusLost>())
        return {EventType::focus_lost};
    if (const auto* click = event.getIf<sf::Event::MouseButtonPressed>())
        return {EventType::click, {click->position.x, click->position.y}};
    if (const auto* key = event.getIf<sf::Event::KeyPressed>())
        return from_key(*key, true);
    if (const auto* key = event.getIf<sf::Event::KeyReleased>())
        return from_key(*key, false);
    if (const auto* button = event.getIf<sf::Event::JoystickButtonPressed>())
        return from_button(*button, true);
    if (const auto* button = event.getIf<sf::Event::JoystickButtonReleased>())
        return from_button(*button, false);
    if (const auto* move = event.getIf<sf::Event::JoystickMoved>())
        return from_axis(*move);
    if (const auto* gone = event.getIf<sf::Event::JoystickDisconnected>())
        return {.type = EventType::pad_unplugged, .pad = gone->joystickId};
    return {};
}

std::optional<sf::Event> poll_sfml(sf::Window& window) {
    return window.pollEvent();
}

#else

WindowEvent from_sfml(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::Closed:
        return {EventType::closed};
    case sf::Event::GainedFocus:
        return {EventType::focus_gained};
    case sf::Event::LostFocus:
        return {EventType::focus_lost};
    case sf::Event::MouseButtonPressed:
        return {EventType::click, {event.mouseButton.x, event.mouseButton.y}};
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
        return from_key(event.key, event.type == sf::Event::KeyPressed);
    case sf::Event::JoystickButtonPressed:
    case sf::Event::JoystickButtonReleased:
        return from_button(event.joystickButton, event.type == sf::Event::JoystickButtonPressed);
    case sf::Event::JoystickMoved:
        return from_axis(event.joystickMove);
    case sf::Event::JoystickDisconnected:
        return {.type = EventType::pad_unplugged, .pad = event.joystickConnect.joystickId};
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

std::optional<WindowEvent> next_event(sf::Window& window) {
    const std::optional<sf::Event> event = poll_sfml(window);
    return event ? std::optional{from_sfml(*event)} : std::nullopt;
}

} // namespace ledgehop::app
