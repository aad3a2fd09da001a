// The functions that plugins call. Each function checks its arguments, and reports a bad one as a
// fault.
#pragma once

#include <ledgehop/abi.h>

namespace ledgehop::sim {

[[nodiscard]] const LhHost& host_api();

// Each of these fills in its part of the table.
void offer_terrain(LhHost& host);
void offer_senses(LhHost& host);
void offer_effects(LhHost& host);
void offer_spawning(LhHost& host);
void offer_ground(LhHost& host);
void offer_player_moves(LhHost& host);
void offer_rewards(LhHost& host);
void offer_stage_changes(LhHost& host);
void offer_presentation(LhHost& host);

} // namespace ledgehop::sim
