#include "sim/tick/solids.hpp"

#include "sim/api/hook_call.hpp"
#include "sim/tick/body_control.hpp"
#include "sim/tick/carrying.hpp"
#include "sim/tick/dynamic_bodies.hpp"

#include <algorithm>

namespace ledgehop::sim {
namespace {

/// Nothing for a body that was spawned in this tick.
std::optional<std::size_t> place_among_solids(TickContext& context, Id id) {
    if (!context.solids)
        return std::nullopt;
    const std::span<const physics::SolidBody> all = context.solids->items();
    const auto found = std::ranges::lower_bound(all, id, {}, &physics::SolidBody::id);
    if (found == all.end() || found->id != id)
        return std::nullopt;
    return static_cast<std::size_t>(found - all.begin());
}

level::Collision collision_when_on(const level::KindInfo& kind) {
    return kind.is(LH_SOLID) ? level::Collision::solid : level::Collision::top;
}

level::Collision collision_now(TickContext& context, Slot slot) {
    const EnemyMeta& meta = context.meta(slot);
    if (meta.solidity == Solidity::on)
        return collision_when_on(context.kind(slot));
    const BodyControl* control = find_entry(context.world.controls, meta.id);
    return control != nullptr && control->is_platform ? level::Collision::top
                                                      : level::Collision::none;
}

/// Adds the bodies that are platforms only because they are held.
void list_held_platforms(TickContext& context) {
    for (const BodyControl& control : context.world.controls)
        if (const std::optional<Slot> slot =
                control.is_platform ? find_enemy(context.world, control.id) : std::nullopt;
            slot && !context.kind(*slot).can_be_ground() &&
            !context.world.pools[slot->kind].dormant)
            context.solid_slots.push_back(*slot);
}

void turn_solid_if_clear(TickContext& context, std::size_t index) {
    const Slot slot = context.solid_slots[index];
    EnemyMeta& meta = context.meta(slot);
    if (meta.solidity != Solidity::waiting)
        return;
    if (const BodyControl* control = find_entry(context.world.controls, meta.id);
        control != nullptr && control->is_passable())
        return;
    if (context.kind(slot).is(LH_SOLID) &&
        std::ranges::any_of(dynamic_bodies_in(context, context.body(slot).box),
                            [&](const DynamicBody& each) { return each.id != meta.id; }))
        return;
    meta.solidity = Solidity::on;
    (*context.solids)[index].collision = collision_when_on(context.kind(slot));
}

} // namespace

void index_solids(TickContext& context) {
    std::pmr::vector<Slot>& slots = context.solid_slots;
    for (const std::size_t kind : context.kinds_present)
        if (const KindPool& pool = context.world.pools[kind];
            context.level.catalog.kinds[kind].can_be_ground() && !pool.dormant)
            for (std::size_t index = 0; index < pool.size(); ++index)
                slots.push_back({kind, index});
    list_held_platforms(context);
    if (slots.empty())
        return;

    if (const auto id_of = [&](Slot slot) { return context.meta(slot).id; };
        !std::ranges::is_sorted(slots, {}, id_of))
        std::ranges::sort(slots, {}, id_of);
    physics::SolidBodies& solids = context.solids.emplace(slots.size(), context.memory());
    for (const Slot slot : slots) {
        const EnemyMeta& meta = context.meta(slot);
        solids.add({context.body(slot).box, meta.id, meta.on, collision_now(context, slot),
                    meta.moved_lately != 0});
    }
    context.refresh_terrain();
    for (std::size_t index = 0; index < slots.size(); ++index)
        turn_solid_if_clear(context, index);
    context.dynamic_bodies.reset();
}

void update_solids(TickContext& context) {
    context.dynamic_bodies.reset();
    for (const Slot slot : context.solid_slots) {
        if (context.meta(slot).gone || !context.kind(slot).can_be_ground())
            continue;
        if (!update_if_controlled(context, slot))
            run_hook(context, level::Hook::update, slot);
        context.meta(slot).pushed = context.meta(slot).bumped = 0;
    }
    restore_footing(context);
}

void settle_solid(TickContext& context, Slot slot, int belt_pixels) {
    const EnemyMeta& meta = context.meta(slot);
    const std::optional<std::size_t> index = place_among_solids(context, meta.id);
    if (!index)
        return;
    (*context.solids)[*index].on = meta.on;
    (*context.solids)[*index].is_dynamic = meta.moved_lately != 0;
    carry_and_push(context, *index, belt_pixels);
    turn_solid_if_clear(context, *index);
}

void set_solid(TickContext& context, Slot slot, bool on) {
    EnemyMeta& meta = context.meta(slot);
    if (on && meta.solidity == Solidity::off && !meta.gone)
        meta.solidity = Solidity::waiting;
    if (on)
        return;
    meta.solidity = Solidity::off;
    if (const std::optional<std::size_t> index = place_among_solids(context, meta.id))
        (*context.solids)[*index].collision = level::Collision::none;
}

void wait_to_be_solid(TickContext& context, Slot slot) {
    const bool was_wanted = context.meta(slot).solidity != Solidity::off;
    set_solid(context, slot, false);
    set_solid(context, slot, was_wanted);
}

bool is_ridden(TickContext& context, Slot slot) {
    const std::optional<std::size_t> index = place_among_solids(context, context.meta(slot).id);
    if (!index || context.meta(slot).solidity != Solidity::on)
        return false;
    const Rect box = (*context.solids)[*index].box; // As it was before this hook.
    return std::ranges::any_of(
        dynamic_bodies_in(context, {box.x, box.y - 1, box.w, 1}), [&](const DynamicBody& each) {
            return each.box.bottom() == box.y && physics::is_standing(body_of(context, each));
        });
}

void note_bump(TickContext& context, const BodyEvent& event) {
    const std::optional<std::size_t> index = place_among_solids(context, event.sweep.blocker.body);
    if (!index)
        return;
    int side = event.event == Event::ceiling ? LH_FROM_BELOW : LH_FROM_ABOVE;
    if (event.event == Event::wall)
        side = event.where.x < (*context.solids)[*index].box.x ? LH_FROM_LEFT : LH_FROM_RIGHT;
    EnemyMeta& meta = context.meta(context.solid_slots[*index]);
    (event.id == player_id ? meta.pushed : meta.bumped) |= static_cast<std::uint8_t>(side);
}

} // namespace ledgehop::sim
