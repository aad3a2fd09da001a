#pragma once

#include "editor/model/gestures.hpp"

namespace ledgehop::editor {

/// A click paints one slope. A drag draws a ramp, or two if it goes up and then down, and fills the
/// ground below. What stood there is lifted onto the hill.
[[nodiscard]] std::unique_ptr<Gesture> draw_hill(Document& document, level::Tiles slope);

} // namespace ledgehop::editor
