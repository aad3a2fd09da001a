// The player's part of a tick.
#pragma once

#include "sim/tick/tick_context.hpp"

namespace ledgehop::sim {

/// Moves the player by the keys. A player who was held on the last tick is moved later, in case an
/// enemy renews the hold.
void update_player(TickContext& context);

/// Carries out what hooks have asked for so far.
void move_player_as_asked(TickContext& context);

/// Like `move_player_as_asked`, for the spawn hooks of the map's enemies, which run between two
/// ticks.
void move_player_before_tick(TickContext& context);

/// Clears the stage, or takes a heart or a life, if the tick calls for it.
void decide_outcome(TickContext& context);

} // namespace ledgehop::sim
