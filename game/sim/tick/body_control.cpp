#include "sim/tick/body_control.hpp"

#include "physics/out_of_map.hpp"
#include "sim/tick/carrying.hpp"
#include "sim/tick/solids.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace ledgehop::sim {
namespace {

constexpr float flight_gravity = 1800;   // px/s²
constexpr float flight_fall_speed = 720; // px/s

Rect centered_on(Rect box, Point center) {
    return box.moved(center.x - box.center().x, center.y - box.center().y);
}

void end_if_out_of_map(TickContext& context, Slot slot) {
    if (physics::has_left(context.terrain.bounds(), context.body(slot).box))
        context.end(slot, Event::fall);
}

BodyControl& take_control(TickContext& context, const PendingMove& move) {
    BodyControl& control = entry_for(context.world.controls, move.target);
    control.was_dynamic = control.was_dynamic || context.meta(move.slot).moved_lately != 0;
    return control;
}

bool is_held_by_lower_id(const TickContext& context, const BodyControl& control,
                         const PendingMove& move) {
    return control.held_by != 0 && control.held_tick == context.world.tick &&
           control.held_by < move.by;
}

/// Only walls stop a pull, so that a carried body can follow its holder down through a platform.
void pull_body(const physics::Terrain& terrain, Rect& box, Point center) {
    physics::slide(terrain, box, center.x - box.center().x, false);
    while (box.center().y != center.y) {
        const int left = center.y - box.center().y;
        box.y += terrain.sweep_y(box, left).moved;
        if (left < 0 || box.center().y == center.y ||
            terrain.is_solid({box.x, box.bottom(), box.w, 1}))
            return;
        ++box.y;
    }
}

void hold_body(TickContext& context, const PendingMove& move) {
    BodyControl& control = take_control(context, move);
    if (is_held_by_lower_id(context, control, move))
        return;
    control = {.id = move.target,
               .held_by = move.by,
               .held_tick = context.world.tick,
               .tint = move.how.tint,
               .is_platform = move.how.platform,
               .is_harmless = move.how.harmless,
               .was_dynamic = control.was_dynamic};
    EnemyMeta& meta = context.meta(move.slot);
    meta.on = meta.moved_lately = 0;
    if (control.is_passable())
        wait_to_be_solid(context, move.slot);

    Body& body = context.body(move.slot);
    const physics::Terrain terrain = context.terrain.seen_by(move.target);
    if (move.center)
        pull_body(terrain, body.box, *move.center);
    body.on_ground = body.velocity.y >= 0 && terrain.support_under(body.box).exists;
    settle_solid(context, move.slot, 0);
}

void place_body(TickContext& context, const PendingMove& move) {
    Body& body = context.body(move.slot);
    // Since the hook asked, a solid may have got there, or the body may have grown.
    if (!is_free_for(context, move.target, body.box, *move.center))
        return;
    EnemyMeta& meta = context.meta(move.slot);
    meta.start = body.box = centered_on(body.box, *move.center);
    meta.on = 0;
    body.on_ground =
        body.velocity.y >= 0 && context.terrain.seen_by(move.target).support_under(body.box).exists;
    wait_to_be_solid(context, move.slot);
    settle_solid(context, move.slot, 0);
}

/// A body that is thrown from a harmless hold stays harmless, or it would hurt its thrower.
void launch_body(TickContext& context, const PendingMove& move) {
    BodyControl& control = take_control(context, move);
    if (is_held_by_lower_id(context, control, move))
        return;
    control = {.id = move.target,
               .thrown_by = move.by,
               .is_harmless = control.is_harmless,
               .was_dynamic = control.was_dynamic};
    Body& body = context.body(move.slot);
    body.velocity = move.velocity;
    body.remainder = {};
    body.on_ground = false;
    context.meta(move.slot).on = 0;
}

void fly_body(TickContext& context, Slot slot, BodyControl& control) {
    Body& body = context.body(slot);
    EnemyMeta& meta = context.meta(slot);
    body.fall(flight_gravity, std::max(flight_fall_speed, body.velocity.y));
    const physics::MoveResult move = physics::move_body(context.terrain.seen_by(meta.id), body);
    meta.on = move.on;
    meta.moved_lately = 2;
    control.has_landed = body.on_ground;
    physics::for_each_hit(move, [&](Event event, physics::Sweep sweep) {
        note_bump(context,
                  context.report.events.emplace_back(BodyEvent{meta.id, event, body.box, sweep}));
    });
    settle_solid(context, slot, 0);
    end_if_out_of_map(context, slot);
}

} // namespace

bool can_be_moved(TickContext& context, Slot slot) {
    const EnemyMeta& meta = context.meta(slot);
    if (meta.gone || context.world.pools[slot.kind].dormant ||
        context.kind(slot).is(LH_CLEARS_STAGE))
        return false;
    return !context.kind(slot).is(LH_STURDY) || meta.moved_lately != 0 ||
           find_entry(context.world.controls, meta.id) != nullptr;
}

bool is_free_for(const TickContext& context, Id id, Rect box, Point center) {
    return !context.terrain.seen_by(id).is_solid(centered_on(box, center));
}

void move_bodies_as_asked(TickContext& context) {
    std::pmr::vector<PendingMove>& moves = context.body_moves;
    if (moves.empty())
        return;
    // Later hooks must still see the enemies as they were at the tick's start.
    static_cast<void>(context.neighbours());
    std::ranges::sort(moves, {}, [](const PendingMove& each) {
        return std::tuple{each.type, each.target, each.by, ~each.order};
    });
    const auto rivals = std::ranges::unique(moves, {}, [](const PendingMove& each) {
        return std::pair{each.type, each.target};
    });
    moves.erase(rivals.begin(), rivals.end());

    context.dynamic_bodies.reset();
    for (const PendingMove& move : moves) {
        if (context.meta(move.slot).gone)
            continue;
        if (move.type == PendingMove::Type::hold)
            hold_body(context, move);
        else if (move.type == PendingMove::Type::place)
            place_body(context, move);
        else
            launch_body(context, move);
        end_if_out_of_map(context, move.slot);
    }
    moves.clear();
    restore_footing(context);
    context.dynamic_bodies.reset();
    context.near_player_is_stale = true;
}

bool update_if_controlled(TickContext& context, Slot slot) {
    const Id id = context.meta(slot).id;
    if (find_entry(context.world.controls, id) == nullptr)
        return false;
    context.near_player_is_stale = true;
    if (BodyControl& control = entry_for(context.world.controls, id); control.thrown_by != 0)
        fly_body(context, slot, control);
    else
        ++context.meta(slot).animation_start; // A held body's animation stands still.
    return true;
}

void release_bodies(TickContext& context) {
    std::erase_if(context.world.controls, [&](const BodyControl& control) {
        const std::optional<Slot> slot = find_enemy(context.world, control.id);
        if (!slot || context.meta(*slot).gone)
            return true;
        const bool is_free =
            control.held_by != 0 ? control.held_tick != context.world.tick : control.has_landed;
        if (is_free && control.was_dynamic)
            context.meta(*slot).moved_lately = 2;
        return is_free;
    });
}

} // namespace ledgehop::sim
