// Changes to the terrain, which take effect at the tick's end.
#pragma once

#include "sim/tick/tick_context.hpp"

namespace ledgehop::sim {

/// A cell outside the map is ignored.
void ask_for_tile(TickContext& context, level::Cell cell, level::Tiles tiles, Id by);

/// Returns the number of bricks in `area`.
int break_bricks(TickContext& context, Rect area, Id by, PlayerIndex player = 0);

/// Hits the enemies that stand on the bricks that were broken from that request on.
void hit_enemies_on_bricks(TickContext& context, std::size_t first_request);

/// Carries out the changes that were asked for. A solid tile waits until its cell is clear.
void change_tiles(TickContext& context);

} // namespace ledgehop::sim
