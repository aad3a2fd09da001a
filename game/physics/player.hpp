#pragma once

#include "level/tuning.hpp"
#include "physics/mover.hpp"
#include "physics/swept_box.hpp"

#include <ledgehop/body.hpp>
#include <ledgehop/input.hpp>

#include <cstdint>

namespace ledgehop::physics {

inline constexpr Size player_hitbox{24, 30};

/// A way of moving.
enum class Mode : std::uint8_t { walk };

struct PlayerState {
    Body body;
    Mode mode = Mode::walk;
    Rect start;             ///< The box at the tick's start.
    int coyote_ticks = 0;   ///< Left in which a jump can still fire in the air.
    int buffer_ticks = 0;   ///< Left in which the last press can still fire.
    bool jump_held = false; ///< On the last tick.
    bool can_cut = false;   ///< Rising from a jump that has not been cut yet.

    [[nodiscard]] SweptBox motion() const { return {start, body.box}; }

    friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

/// What the player did in one tick.
struct PlayerMove {
    bool turned = false;
    bool jumped = false;
    bool nudged = false;
    MoveResult move;
};

/// At rest in a cell, facing right and not yet on the ground.
[[nodiscard]] PlayerState player_at(level::Cell cell);

/// One tick in the player's present mode.
[[nodiscard]] PlayerMove move_player(PlayerState& player, Input input, const Terrain& terrain,
                                     const level::PlayerTuning& tuning);

/// Throws the player upward, from a stomp or a spring. Letting go of jump does not weaken it.
void launch(PlayerState& player, float speed);

} // namespace ledgehop::physics
