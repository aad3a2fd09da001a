#pragma once

#include "sim/motion.hpp"
#include "sim/mover.hpp"
#include "sim/tuning.hpp"

#include <ledgehop/body.hpp>
#include <ledgehop/input.hpp>

#include <cstdint>

namespace ledgehop::sim {

inline constexpr Size player_hitbox{24, 30};

/// A way of moving.
enum class Mode : std::uint8_t { walk };

struct Player {
    Body body;
    Mode mode = Mode::walk;
    Rect start;             ///< The box at the tick's start.
    int coyote_ticks = 0;   ///< Left in which a jump can still fire in the air.
    int buffer_ticks = 0;   ///< Left in which the last press can still fire.
    bool jump_held = false; ///< On the last tick.
    bool can_cut = false;   ///< Rising from a jump that has not been cut yet.

    [[nodiscard]] Motion motion() const { return {start, body.box}; }

    friend bool operator==(const Player&, const Player&) = default;
};

/// What the player did in one tick.
struct PlayerMove {
    bool turned = false;
    bool jumped = false;
    bool nudged = false;
    Move move;
};

/// At rest in a cell, facing right and not yet on the ground.
[[nodiscard]] Player player_at(Cell cell);

/// One tick in the player's present mode.
[[nodiscard]] PlayerMove move_player(Player& player, Input input, const Terrain& terrain,
                                     const PlayerTuning& tuning);

/// Throws the player upward, from a stomp or a spring. Letting go of jump does not weaken it.
void launch(Player& player, float speed);

} // namespace ledgehop::sim
