#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "sim/stage.hpp"

namespace ledgehop::paint {

/// Draws the tiles of the theme that the canvas can see. Tiles are chosen from their
/// neighbours and dressed, so that a map of bare 0s and 1s looks designed. Around a small map it
/// draws the walls at its sides, and carries its floor on downward.
void paint_terrain(Canvas& canvas, const sim::Stage& stage, const Theme& theme);

} // namespace ledgehop::paint
