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

/// Draws the props that the canvas can see, except tiles that are `drawn_already` in their cell.
/// `time` is in ticks.
void paint_props(Canvas& canvas, const Art& art, const level::StageMap& stage,
                 const sim::World& world, int time, std::optional<SpringBounce> bounce,
                 const std::function<level::Tiles(level::Cell)>& drawn_already);

/// The light above each flag and goal of a stage with tall flags, exactly as far as a touch counts.
void paint_flag_shafts(Canvas& canvas, const level::StageMap& stage, const sim::World& world,
                       int time);

} // namespace ledgehop::paint
