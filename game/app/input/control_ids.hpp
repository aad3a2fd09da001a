// Keys, buttons and stick directions go by an id, in the settings file as in the code. An id never
// changes, and is never shown: `label_of` gives what people see.
#pragma once

#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Keyboard.hpp>

#include <string>

namespace ledgehop::app {

/// Empty for a key that SFML does not know.
[[nodiscard]] std::string id_of_key(sf::Keyboard::Key key);
[[nodiscard]] std::string id_of_button(unsigned button);
[[nodiscard]] std::string id_of_direction(sf::Joystick::Axis axis, bool positive);

} // namespace ledgehop::app
