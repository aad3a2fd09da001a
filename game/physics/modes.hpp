// The player's ways of moving. Each has a file, in which its tick reads from top to bottom.
#pragma once

#include "physics/player.hpp"

namespace ledgehop::physics {

/// The inputs to one tick of any mode.
struct MoveContext {
    Input input;
    const Terrain& terrain;
    const level::PlayerTuning& tuning;
    level::PlayerOptions options;
};

/// Also slides down walls.
void walk(PlayerState& player, const MoveContext& context, PlayerMove& done);
void climb(PlayerState& player, const MoveContext& context, PlayerMove& done);
void swim(PlayerState& player, const MoveContext& context, PlayerMove& done);

/// Whether the player has hold of a ladder, or takes hold now.
[[nodiscard]] bool holds_ladder(const PlayerState& player, const MoveContext& context);

// The parts of walking that the other modes share.

/// `grip` multiplies acceleration and friction.
void steer(PlayerState& player, const MoveContext& context, float top_speed, float grip);
/// With down, a press of jump goes through a platform. Returns whether the player dropped.
bool try_to_drop(PlayerState& player, const MoveContext& context);
/// Uses up a press of jump.
void jump(PlayerState& player, const MoveContext& context, PlayerMove& done);
/// Adds gravity, and moves.
void fly(PlayerState& player, const MoveContext& context, PlayerMove& done);
/// Moves by the velocity, round the corners of ceilings.
void travel(PlayerState& player, const MoveContext& context, PlayerMove& done);

} // namespace ledgehop::physics
