// The player's ways of moving. Each has a file, in which its tick reads from top to bottom. It may
// hand over to another mode, for the next tick, by setting the player's `mode`.
#pragma once

#include "physics/player.hpp"

namespace ledgehop::physics {

PlayerMove walk(PlayerState& player, Input input, const Terrain& terrain,
                const level::PlayerTuning& tuning);

} // namespace ledgehop::physics
