#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "sim/world.hpp"

#include <functional>
#include <optional>

namespace ledgehop::paint {

/// The spring that last threw the player.
struct SpringBounce {
    level::Cell cell;
    int age = 0; ///< ticks
};

/// Draws the tiles of the props' sheet that the canvas can see. `time` is in ticks. Those that
/// are `drawn_already` in a cell are left out.
void paint_props(Canvas& canvas, const Art& art, const level::StageMap& stage,
                 const sim::World& world, int time, std::optional<SpringBounce> bounce,
                 const std::function<level::Tiles(level::Cell)>& drawn_already);

} // namespace ledgehop::paint
