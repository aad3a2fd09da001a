// Keys, buttons and stick directions go by an id, in the settings file as in the code. An id never
// changes, and is never shown: `label_of` gives what people see.
#pragma once

#include <SFML/Window/Keyboard.hpp>

#include <cstdint>
#include <string>

namespace ledgehop::app {

/// What is printed on a pad's buttons. Their ids go by place, and are the same for all.
enum class PadStyle : std::uint8_t { xbox, playstation, nintendo };

/// Empty for a key that SFML does not know.
[[nodiscard]] std::string id_of_key(sf::Keyboard::Key key);

// By a device's own numbers, for the parts that no mapping names. Version 1.0.0 saved no others.
[[nodiscard]] std::string id_of_raw_button(int button);
[[nodiscard]] std::string id_of_raw_axis(int axis, int axis_count, bool positive);
[[nodiscard]] bool is_raw_id(const std::string& id);

} // namespace ledgehop::app
