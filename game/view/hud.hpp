#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "sim/world.hpp"

namespace ledgehop::view {

/// Lives, coins, the enemies left and the time; and the health of an enemy that guards the stage.
void draw_hud(paint::Canvas& canvas, paint::Art& art, const level::Level& level,
              const sim::World& world);

} // namespace ledgehop::view
