#pragma once

#include "level/tuning.hpp"
#include "physics/mover.hpp"
#include "physics/swept_box.hpp"

#include <ledgehop/body.hpp>
#include <ledgehop/input.hpp>

#include <cstdint>

namespace ledgehop::physics {

inline constexpr Size player_hitbox{24, 30};

[[nodiscard]] constexpr Rect player_box_at(Point center) {
    return Rect{center.x, center.y, 0, 0}.grown(player_hitbox.w / 2, player_hitbox.h / 2);
}

/// A way of moving.
enum class Mode : std::uint8_t { walk, climb, swim, slide };

/// The word that the log uses.
[[nodiscard]] const char* name_of(Mode mode);

struct PlayerState {
    Body body;
    Mode mode = Mode::walk;
    Rect start;           ///< The box at the tick's start.
    int coyote_ticks = 0; ///< Ticks left in which a jump can still fire in the air.
    int buffer_ticks = 0; ///< Ticks left in which the last press of jump can still fire.
    Input last_keys;      ///< Held on the last tick.
    bool can_cut = false; ///< Rising from a jump that has not been cut yet.
    /// Rising from a jump off a ladder or out of water, during which the player cannot climb or
    /// swim.
    bool is_breaking_free = false;
    /// Thrown, perhaps faster than running speed. Steering does not cut that speed short.
    bool is_flung = false;
    Id held_by = 0; ///< The enemy that held the player on the last tick, or 0.
    int air_jumps_used = 0;
    int steerless_ticks = 0; ///< Ticks left without steering, after a wall jump or a hurt.
    int protected_ticks = 0; ///< Ticks left in which nothing hurts.
    Id on = 0;               ///< The solid body that the player stands on, or 0.

    [[nodiscard]] bool is_held() const { return held_by != 0; }
    [[nodiscard]] SweptBox motion() const { return {start, body.box}; }

    friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

/// What the player did in one tick.
struct PlayerMove {
    bool turned = false;
    /// A jump, a wall jump or a stroke.
    std::optional<Event> leap;
    /// A grab or a splash.
    std::optional<Event> change;

    bool used_air_jump = false;
    bool nudged = false;
    MoveResult move;
};

/// At rest in a cell, facing right and not yet on the ground.
[[nodiscard]] PlayerState player_at(level::Cell cell);

/// Moves the player by one tick, in the mode that the keys and the terrain call for.
[[nodiscard]] PlayerMove move_player(PlayerState& player, Input input, const Terrain& terrain,
                                     const level::PlayerTuning& tuning,
                                     level::PlayerOptions options);

/// Throws the player upward, from a stomp or a spring. Letting go of jump does not weaken the
/// launch.
void launch(PlayerState& player, float speed);

/// Like `launch`, in any direction.
void fling(PlayerState& player, Vec2 velocity);

} // namespace ledgehop::physics
