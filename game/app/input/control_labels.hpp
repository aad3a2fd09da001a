#pragma once

#include "app/input/control_ids.hpp"

#include <string>

namespace ledgehop::app {

/// What people see for the id of a key, a button or a stick's direction.
[[nodiscard]] std::string label_of(const std::string& control, PadStyle style);

} // namespace ledgehop::app
