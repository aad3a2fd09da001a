#pragma once

#include "ui/input/control_ids.hpp"

#include <string>

namespace ledgehop::ui {

/// What people see for the id of a key, a button or a stick's direction.
[[nodiscard]] std::string label_of(const std::string& control, PadStyle style);

/// What the touch button for a word of physics::key_table has on it.
[[nodiscard]] std::string label_of_touch(const std::string& word);

} // namespace ledgehop::ui
