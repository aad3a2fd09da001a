// The frames and shapes that plugins draw.
#pragma once

#include "paint/canvas.hpp"
#include "sim/picture.hpp"

#include <optional>

namespace ledgehop::paint {

/// Paints a frame, a tiled area, a line, a fill or a circle, and nothing for any other drawing.
/// `tint` applies to the frames.
void paint_shape(Canvas& canvas, const sim::Drawing& drawing, const level::SpriteInfo& sprite,
                 const std::optional<Sheet>& sheet, Color tint = {});

/// Paints all that is within `radius` of a line, in pixels of the art. No pixel is painted twice.
void paint_capsule(Canvas& canvas, Point from, Point to, float radius, Color color);

} // namespace ledgehop::paint
