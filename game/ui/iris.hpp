#pragma once

#include "paint/canvas.hpp"

namespace ledgehop::ui {

/// Blacks out the screen but for a circle round `center`, which is in px of the canvas's view.
/// `openness` runs from 0 for shut to 1 for nothing covered.
void draw_iris(paint::Canvas& canvas, Point center, float openness);

} // namespace ledgehop::ui
