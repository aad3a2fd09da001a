#pragma once

#include "paint/canvas.hpp"
#include "sim/picture.hpp"

namespace ledgehop::paint {

/// Darkens all that the canvas sees, except around the picture's lights. The canvas must look from
/// the camera.
void paint_darkness(Canvas& canvas, const sim::Picture& picture);

} // namespace ledgehop::paint
