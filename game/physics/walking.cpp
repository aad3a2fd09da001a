// Running, jumping and falling, and the same against a wall.
#include "physics/modes.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::physics {
namespace {

constexpr float wall_slide_speed = 120; // px/s
constexpr int wall_kick_ticks = 8;

/// Judged by the tile under the middle of the feet, or at a ledge by the tiles under the corners.
bool is_on_ice(const PlayerState& player, const Terrain& terrain) {
    const Rect box = player.body.box;
    if (!player.body.on_ground || player.on != 0 || box.bottom() % tile_size != 0)
        return false;
    const auto under = [&](int left, int right) {
        return terrain.at(level::cell_of({left, box.bottom()})) |
               terrain.at(level::cell_of({right, box.bottom()}));
    };
    const level::Tiles middle = under(box.center().x - 1, box.center().x);
    return (middle.has(level::tiles::ground) ? middle : under(box.x, box.right() - 1))
        .has(level::tile::ice);
}

bool presses_toward(Input input, Facing side) {
    return input.left != input.right && input.left == (side == Facing::left);
}

/// The side with a wall to kick off.
std::optional<Facing> wall_beside(const Body& body, const MoveContext& context) {
    if (context.options.wall_jump && !body.on_ground)
        for (const Facing side : {body.facing, -body.facing})
            if (Rect box = body.box; slide(context.terrain, box, 1 * side, false).stopped())
                return side;
    return std::nullopt;
}

void kick_off(Facing wall, PlayerState& player, const MoveContext& context, PlayerMove& done) {
    jump(player, context, done);
    player.body.facing = -wall;
    player.body.velocity.x = context.tuning.max_speed * -wall;
    player.body.remainder.x = 0;
    player.steerless_ticks = wall_kick_ticks;
    done.leap = Event::wall_jump;
}

void try_jump(PlayerState& player, const MoveContext& context, PlayerMove& done) {
    const Body& body = player.body;
    const bool has_footing = body.on_ground || player.coyote_ticks > 0;
    player.coyote_ticks =
        body.on_ground ? context.tuning.coyote_ticks : std::max(player.coyote_ticks - 1, 0);
    if (player.buffer_ticks == 0 || try_to_drop(player, context))
        return;

    const std::optional<Facing> wall = wall_beside(body, context);
    if (wall && (!has_footing || presses_toward(context.input, *wall))) {
        kick_off(*wall, player, context, done);
    } else if (has_footing || player.air_jumps_used < context.options.air_jumps) {
        done.used_air_jump = !has_footing;
        player.air_jumps_used += has_footing ? 0 : 1;
        jump(player, context, done);
    }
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
    Rect box = body.box;
    const Sweep probe = slide(terrain, box, body.velocity.x > 0 ? 1 : -1, false);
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

void steer(PlayerState& player, const MoveContext& context, float top_speed, float grip) {
    const Input input = context.input;
    float& speed = player.body.velocity.x;
    player.is_flung = player.is_flung && std::abs(speed) > top_speed;
    if (player.steerless_ticks > 0)
        return;
    const float drag = context.tuning.friction * grip * dt;
    if (input.left != input.right) {
        const float limit =
            player.is_flung ? std::max(std::abs(speed) - drag / 2, top_speed) : top_speed;
        player.body.facing = input.left ? Facing::left : Facing::right;
        speed += context.tuning.acceleration * grip * dt * player.body.facing;
        speed = std::clamp(speed, -limit, limit);
    } else if (speed > 0) {
        speed = std::max(speed - drag, 0.0F);
    } else {
        speed = std::min(speed + drag, 0.0F);
    }
}

bool try_to_drop(PlayerState& player, const MoveContext& context) {
    Body& body = player.body;
    if (!body.on_ground || !context.input.down || context.terrain.is_solid(body.box.moved(0, 1)))
        return false;
    ++body.box.y;
    body.on_ground = false;
    player.buffer_ticks = player.coyote_ticks = 0;
    return true;
}

void jump(PlayerState& player, const MoveContext& context, PlayerMove& done) {
    launch(player, context.tuning.jump_speed);
    player.buffer_ticks = 0;
    player.can_cut = true;
    done.leap = Event::jump;
}

void travel(PlayerState& player, const MoveContext& context, PlayerMove& done) {
    Body& body = player.body;
    move_along_x(context.terrain, body, done.move);
    probe_for_wall(context.terrain, body, done.move);
    move_along_y(context.terrain, body, done.move);
    done.nudged = nudge_past_corner(context.terrain, body, done.move, context.tuning.corner_nudge);
    finish_move(context.terrain, body, done.move);
}

void fly(PlayerState& player, const MoveContext& context, PlayerMove& done) {
    const level::PlayerTuning& tuning = context.tuning;
    player.body.fall(player.body.velocity.y < 0 ? tuning.rise_gravity : tuning.fall_gravity,
                     player.mode == Mode::slide ? std::min(wall_slide_speed, tuning.max_fall_speed)
                                                : tuning.max_fall_speed);
    travel(player, context, done);
}

void walk(PlayerState& player, const MoveContext& context, PlayerMove& done) {
    steer(player, context, context.tuning.max_speed,
          is_on_ice(player, context.terrain) ? context.tuning.ice_grip : 1);
    try_jump(player, context, done);
    cut_jump(player, context.input, context.tuning);
    if (const std::optional<Facing> wall = wall_beside(player.body, context);
        wall && presses_toward(context.input, *wall) && player.body.velocity.y > 0)
        player.mode = Mode::slide;
    fly(player, context, done);
    if (player.body.on_ground)
        player.mode = Mode::walk;
}

} // namespace ledgehop::physics
