// Running, jumping and falling.
#include "physics/modes.hpp"

#include <algorithm>

namespace ledgehop::physics {
namespace {

void steer(Body& body, Input input, const level::PlayerTuning& tuning) {
    float& speed = body.velocity.x;
    if (input.left != input.right) {
        body.facing = input.left ? Facing::left : Facing::right;
        speed += tuning.acceleration * dt * body.facing;
        speed = std::clamp(speed, -tuning.max_speed, tuning.max_speed);
    } else if (speed > 0) {
        speed = std::max(speed - tuning.friction * dt, 0.0F);
    } else {
        speed = std::min(speed + tuning.friction * dt, 0.0F);
    }
}

/// Returns whether a jump fired.
bool try_jump(PlayerState& player, Input input, const level::PlayerTuning& tuning) {
    if (input.jump && !player.jump_held)
        player.buffer_ticks = tuning.jump_buffer_ticks;
    player.jump_held = input.jump;

    const bool fires =
        player.buffer_ticks > 0 && (player.body.on_ground || player.coyote_ticks > 0);
    if (fires) {
        launch(player, tuning.jump_speed);
        player.buffer_ticks = 0;
        player.can_cut = true;
    } else {
        player.buffer_ticks = std::max(player.buffer_ticks - 1, 0);
        player.coyote_ticks =
            player.body.on_ground ? tuning.coyote_ticks : std::max(player.coyote_ticks - 1, 0);
    }
    return fires;
}

void cut_jump(PlayerState& player, Input input, const level::PlayerTuning& tuning) {
    const bool rising = player.body.velocity.y < 0;
    if (player.can_cut && rising && !input.jump)
        player.body.velocity.y *= tuning.jump_cut;
    player.can_cut = player.can_cut && rising && input.jump;
}

/// Without this, speed would build up against a wall during the ticks that move no whole pixel.
void probe_for_wall(const Terrain& terrain, Body& body, MoveResult& move) {
    if (move.x.asked != 0 || body.velocity.x == 0)
        return;
    const Sweep probe = terrain.sweep_x(body.box, body.velocity.x > 0 ? 1 : -1);
    if (probe.stopped()) {
        stop_x(body);
        move.x.blocker = probe.blocker;
        move.hit.wall = true;
    }
}

/// The smallest sideways shift that takes the head out from under a ceiling, or 0 if none does.
int shift_past_corner(const Terrain& terrain, const Body& body, int reach) {
    for (int distance = 1; distance <= reach; ++distance) {
        for (const int shift : {distance, -distance}) {
            const bool against_motion = static_cast<float>(shift) * body.velocity.x < 0;
            if (!against_motion && !terrain.sweep_x(body.box, shift).stopped() &&
                !terrain.sweep_y(body.box.moved(shift, 0), -1).stopped())
                return shift;
        }
    }
    return 0;
}

/// Returns whether the player was shifted.
bool nudge_past_corner(const Terrain& terrain, Body& body, MoveResult& move, int reach) {
    if (!move.y.stopped() || move.y.asked > 0)
        return false;
    const int shift = shift_past_corner(terrain, body, reach);
    if (shift == 0)
        return false;
    body.box.x += shift;
    const Sweep rest = terrain.sweep_y(body.box, move.y.asked - move.y.moved);
    body.box.y += rest.moved;
    move.y = {move.y.asked, move.y.moved + rest.moved, rest.blocker};
    return true;
}

} // namespace

PlayerMove walk(PlayerState& player, Input input, const Terrain& terrain,
                const level::PlayerTuning& tuning) {
    Body& body = player.body;
    PlayerMove done;
    steer(body, input, tuning);
    done.jumped = try_jump(player, input, tuning);
    cut_jump(player, input, tuning);
    body.fall(body.velocity.y < 0 ? tuning.rise_gravity : tuning.fall_gravity,
              tuning.max_fall_speed);

    move_along_x(terrain, body, done.move);
    probe_for_wall(terrain, body, done.move);
    move_along_y(terrain, body, done.move);
    done.nudged = nudge_past_corner(terrain, body, done.move, tuning.corner_nudge);
    finish_move(terrain, body, done.move);
    return done;
}

} // namespace ledgehop::physics
