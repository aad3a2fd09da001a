#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "sim/world.hpp"

#include <optional>

namespace ledgehop::paint {

/// The spring that last threw the player.
struct SpringBounce {
    level::Cell cell;
    int age = 0; ///< ticks
};

/// Draws the tiles of the props' sheet that the canvas can see. `time` is in ticks.
void paint_props(Canvas& canvas, const Art& art, const level::StageMap& stage,
                 const sim::World& world, int time,
                 std::optional<SpringBounce> bounce = std::nullopt);

} // namespace ledgehop::paint
