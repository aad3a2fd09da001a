#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "physics/terrain.hpp"

namespace ledgehop::paint {

/// Draws the tiles of the theme that the canvas can see. Tiles are chosen from their
/// neighbours and dressed, so that a map of bare 0s and 1s looks designed. Around a small map it
/// draws the walls at its sides, and carries its floor on downward.
void paint_terrain(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme);

/// For a map with art of its own: only the cells that hold any of those tiles, or have been changed
/// in play.
void paint_some_terrain(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme,
                        level::Tiles some);

/// One cell as `paint_terrain` draws it, but for a slope.
void paint_cell(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme,
                level::Cell cell);

/// `time` is in ticks.
void paint_water(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme, int time,
                 int opacity);

/// A slope by itself, for editors.
void paint_lone_slope(Canvas& canvas, const Theme& theme, level::Cell cell, Facing rises);

} // namespace ledgehop::paint
