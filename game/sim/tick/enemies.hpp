// The enemies' part of a tick.
#pragma once

#include "sim/tick/tick_context.hpp"

namespace ledgehop::sim {

/// Runs the update of every kind that cannot be ground.
void update_enemies(TickContext& context);

/// Delivers the hits that hooks have asked for, and those that follow from them.
void deliver_hits(TickContext& context);

/// Carries out the hits, spawns and fetches that hooks have asked for, and runs on_defeat; and so
/// on for all that those hooks ask for in turn.
void settle_enemies(TickContext& context);

void remove_gone(TickContext& context);

} // namespace ledgehop::sim
