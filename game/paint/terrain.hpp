#pragma once

#include "level/stage_map.hpp"
#include "paint/art.hpp"
#include "paint/canvas.hpp"

namespace ledgehop::paint {

/// Draws the tiles of the theme that the canvas can see. Tiles are chosen from their
/// neighbours and dressed, so that a map of bare 0s and 1s looks designed. Around a small map it
/// draws the walls at its sides, and carries its floor on downward.
void paint_terrain(Canvas& canvas, const level::StageMap& stage, const Theme& theme);

} // namespace ledgehop::paint
