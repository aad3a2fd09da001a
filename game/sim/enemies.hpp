// The enemies' part of a tick.
#pragma once

#include "sim/tick_context.hpp"

namespace ledgehop::sim {

/// Runs every kind's update, and ends the bodies that have left the map.
void update_enemies(TickContext& context);

/// Delivers the hits that hooks have asked for, and those that follow from them.
void deliver_hits(TickContext& context);

/// Carries out all that hooks have asked for, and removes the enemies that are gone.
void settle_enemies(TickContext& context);

} // namespace ledgehop::sim
