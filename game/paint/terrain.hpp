#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "physics/terrain.hpp"

namespace ledgehop::paint {

/// Draws the theme's tiles that the canvas can see. Each tile's picture depends on its neighbours,
/// so that a map of bare 0s and 1s looks designed. A small map gets walls at its sides, and its
/// floor continues downward.
void paint_terrain(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme);

/// For a map with its own art: draws only the cells that hold one of the given tiles, or that have
/// changed in play.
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

/// Draws the spikes and slopes that are under water again, so that the water does not dim them.
void paint_sunken_terrain(Canvas& canvas, const physics::Terrain& terrain, const Theme& theme);

} // namespace ledgehop::paint
