// A false wall is drawn twice: as a dark passage behind the figures, and as a block over them.
#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "physics/terrain.hpp"

namespace ledgehop::paint {

/// The stage as it is to be drawn. A cell of a text map holds one thing, so a coin or a body that
/// is closed in by false walls and solids gets a false wall too.
[[nodiscard]] level::StageMap with_nooks_covered(const level::StageMap& stage);

void paint_passage(Canvas& canvas, level::Cell cell);
void paint_passages(Canvas& canvas, const physics::Terrain& terrain);

/// Draws a crack wherever a false wall can be entered.
void paint_false_walls(Canvas& canvas, const Art& art, const physics::Terrain& terrain,
                       const Theme& theme, int opacity);

} // namespace ledgehop::paint
