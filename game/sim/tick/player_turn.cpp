#include "sim/tick/player_turn.hpp"

#include "physics/out_of_map.hpp"
#include "sim/tick/solids.hpp"
#include "sim/tick/tile_edits.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::sim {
namespace {

constexpr int protection_ticks = 90;
constexpr int stagger_ticks = 12;
constexpr Vec2 knock_back{-180, -360}; // px/s, for a player who faces right

void move_by_keys(TickContext& context) {
    physics::PlayerState& player = context.world.player;
    TickReport& report = context.report;
    const physics::PlayerMove done =
        physics::move_player(player, report.input, context.terrain,
                             multiplied(context.level.tuning.player, context.world.player_factors),
                             options_of(context.world, context.level));
    const Rect box = player.body.box;
    context.own_move = player.motion();
    context.player_air_jumped = done.used_air_jump;
    if (done.turned)
        report.add(player_id, Event::turn, player.start);
    if (done.change)
        report.add(player_id, *done.change, player.start);
    if (done.leap)
        report.add(player_id, *done.leap, player.start);
    if (done.nudged)
        report.add(player_id, Event::nudge, box);
    physics::for_each_hit(done.move, [&](Event event, physics::Sweep sweep) {
        note_bump(context, report.events.emplace_back(BodyEvent{player_id, event, box, sweep}));
    });
    if (done.move.hit.ceiling)
        break_bricks(context, {box.x, box.y - 1, box.w, 1}, player_id);
}

/// Returns how far the player moved.
Point shift_player(TickContext& context, Point way) {
    Body& body = context.world.player.body;
    const Rect from = body.box;
    physics::slide(context.terrain, body.box, way.x, way.y == 0 && physics::is_standing(body));
    body.box.y += context.terrain.sweep_y(body.box, way.y).moved;
    return {body.box.x - from.x, body.box.y - from.y};
}

void find_footing(TickContext& context) {
    physics::PlayerState& player = context.world.player;
    physics::MoveResult move;
    physics::finish_move(context.terrain, player.body, move);
    player.on = move.on;
    context.report.add(player_id, move, player.body.box);
}

void place_player(TickContext& context, Point center) {
    physics::PlayerState& player = context.world.player;
    // A solid may have got there since the hook asked.
    if (context.terrain.is_solid(physics::player_box_at(center)))
        return;
    player.start = player.body.box = physics::player_box_at(center);
    context.own_move = player.motion();
    physics::stop_x(player.body);
    physics::launch(player, 0);
    find_footing(context);
}

void pull_player(TickContext& context, const ExclusiveRequest<Point>& hold) {
    physics::PlayerState& player = context.world.player;
    const Point way = shift_player(context, hold.value - player.body.box.center());
    const auto speed = [](int pixels) {
        return std::clamp(static_cast<float>(pixels) * ticks_per_second, -float{LH_MAX_SPEED},
                          float{LH_MAX_SPEED});
    };
    player.body.velocity = {speed(way.x), speed(way.y)};
    player.body.remainder = {};
    if (const Input keys = context.report.input; keys.left != keys.right)
        player.body.facing = keys.left ? Facing::left : Facing::right;
    player.mode = physics::Mode::walk;
    player.last_keys = context.report.input;
    player.is_flung = true;
    context.player_holder = hold.by;
    player.can_cut = false;
    player.buffer_ticks = player.coyote_ticks = 0;
    context.own_move = player.motion();
    find_footing(context);
}

void push_player(TickContext& context, Point way) {
    Body& body = context.world.player.body;
    if (way.y < 0 && body.velocity.y > 0)
        physics::stop_y(body);
    shift_player(context, way);
    if (context.world.player.mode != physics::Mode::climb)
        find_footing(context);
}

/// A launch replaces an air jump of the same tick, so that jump is not spent. The press that lets
/// go of a hook is such a jump.
void launch_player(TickContext& context, Vec2 velocity) {
    physics::PlayerState& player = context.world.player;
    if (std::exchange(context.player_air_jumped, false))
        --player.air_jumps_used;
    physics::fling(player, velocity);
}

void lose_life(TickContext& context, Event cause) {
    World& world = context.world;
    context.report.add(player_id, cause, world.player.body.box);
    for_each_enemy(world, [&](Slot slot) {
        if (context.meta(slot).parent != 0)
            context.report_event(slot, Event::reset);
    });
    ++world.deaths;
    world.death_pause = death_pause_ticks;
    // A game over would throw away the flags and gems that a retry is meant to keep.
    const bool is_spared = cause == Event::retry && world.lives == 1;
    if (!context.level.assists.endless_lives && !is_spared && --world.lives == 0)
        world.outcome = Outcome::game_over;
}

void lose_heart(TickContext& context) {
    physics::PlayerState& player = context.world.player;
    context.report.add(player_id, Event::hurt, player.body.box);
    --player.body.health;
    player.protected_ticks = protection_ticks;
    player.steerless_ticks = stagger_ticks;
    physics::fling(player, {knock_back.x * player.body.facing, knock_back.y});
}

} // namespace

void update_player(TickContext& context) {
    if (!context.world.player.is_held())
        move_by_keys(context);
}

void move_player_as_asked(TickContext& context) {
    if (context.own_move && !context.player_requests.any() && !context.world.player.is_held())
        return;
    const PlayerRequests asked = std::exchange(context.player_requests, {});
    physics::PlayerState& player = context.world.player;
    if (asked.hold)
        pull_player(context, asked.hold);
    else if (!context.own_move)
        move_by_keys(context);
    player.held_by = context.player_holder;
    context.near_player_is_stale = true;

    if (asked.push != Point{})
        push_player(context, asked.push);
    if (asked.place)
        place_player(context, asked.place.value);
    if (asked.launch)
        launch_player(context, asked.launch.value);
    player.body.box.y = std::max(player.body.box.y, -int{LH_MAX_COORDINATE});
    context.dynamic_bodies.reset();
}

void move_player_before_tick(TickContext& context) {
    if (!context.player_requests.any())
        return;
    // Between ticks no key changes, and the player makes no move of its own.
    context.report.input = context.world.player.last_keys;
    context.own_move = context.world.player.motion();
    move_player_as_asked(context);
}

void decide_outcome(TickContext& context) {
    physics::PlayerState& player = context.world.player;
    const bool is_safe =
        player.protected_ticks > 0 || context.player_shielded || context.level.assists.invincible;
    const bool is_hurt = context.player_hurt && !is_safe;
    const bool is_killed = context.player_killed && !context.level.assists.invincible;
    player.protected_ticks = std::max(player.protected_ticks - 1, 0);
    if (context.reached_goal || context.exit) {
        context.world.exit = context.reached_goal ? "" : context.exit.value;
        context.world.outcome = Outcome::cleared;
        context.report.add(player_id, Event::goal, player.body.box);
    } else if (context.player_crushed) {
        lose_life(context, Event::crush);
    } else if (is_killed || (is_hurt && player.body.health <= 1)) {
        lose_life(context, Event::hurt);
    } else if (physics::has_fallen(context.terrain.bounds(), player.body.box)) {
        lose_life(context, Event::fall);
    } else if (context.report.input.retry && !context.last_keys.retry) {
        lose_life(context, Event::retry);
    } else if (is_hurt) {
        lose_heart(context);
    }
}

} // namespace ledgehop::sim
