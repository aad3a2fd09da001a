#pragma once

#include "paint/canvas.hpp"

namespace ledgehop::paint {

/// Draws a canvas in memory, as the graphics card would.
[[nodiscard]] Image rasterize(const Canvas& canvas, const Atlas& atlas,
                              Color background = color::clear);

} // namespace ledgehop::paint
