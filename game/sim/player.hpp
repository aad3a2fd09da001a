#pragma once

#include "sim/motion.hpp"
#include "sim/terrain.hpp"
#include "sim/tuning.hpp"

#include <ledgehop/body.hpp>
#include <ledgehop/input.hpp>

namespace ledgehop::sim {

struct TickReport;

inline constexpr Size player_hitbox{24, 30};

struct Player {
    Body body;
    Rect start;             ///< The box at the tick's start.
    int coyote_ticks = 0;   ///< Left in which a jump can still fire in the air.
    int buffer_ticks = 0;   ///< Left in which the last press can still fire.
    bool jump_held = false; ///< On the last tick.
    bool can_cut = false;   ///< Rising from a jump that has not been cut yet.

    [[nodiscard]] Motion motion() const { return {start, body.box}; }

    friend bool operator==(const Player&, const Player&) = default;
};

/// At rest in a cell, facing right and not yet on the ground.
[[nodiscard]] Player player_at(Cell cell);

void move_player(Player& player, Input input, const Terrain& terrain, const PlayerTuning& tuning,
                 TickReport& report);

/// Throws the player upward, from a stomp or a spring. Letting go of jump does not weaken it.
void launch(Player& player, float speed);

} // namespace ledgehop::sim
