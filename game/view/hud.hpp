#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "sim/world.hpp"
#include "view/stage_view.hpp"

namespace ledgehop::view {

/// Lives, coins, the enemies left, hearts, prizes and the time; a health bar and a line of text.
void draw_hud(paint::Canvas& canvas, paint::Art& art, const level::Level& level,
              const sim::World& world, const StageView& view);

} // namespace ledgehop::view
