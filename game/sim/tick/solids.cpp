#include "sim/tick/solids.hpp"

#include "sim/api/hook_call.hpp"
#include "sim/tick/carrying.hpp"
#include "sim/tick/movables.hpp"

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

void turn_solid_if_clear(TickContext& context, std::size_t index) {
    const Slot slot = context.solid_slots[index];
    Tag& tag = context.tag(slot);
    if (tag.solidity != Solidity::waiting)
        return;
    if (context.kind(slot).is(LH_SOLID) &&
        std::ranges::any_of(movables_in(context, context.body(slot).box),
                            [&](const Movable& each) { return each.id != tag.id; }))
        return;
    tag.solidity = Solidity::on;
    (*context.solids)[index].collision = collision_when_on(context.kind(slot));
}

} // namespace

void index_solids(TickContext& context) {
    std::pmr::vector<Slot>& slots = context.solid_slots;
    for (const std::size_t kind : context.kinds_present)
        if (const Herd& herd = context.world.herds[kind];
            context.level.catalog.kinds[kind].can_be_ground() && !herd.dormant)
            for (std::size_t index = 0; index < herd.size(); ++index)
                slots.push_back({kind, index});
    if (slots.empty())
        return;

    if (const auto id_of = [&](Slot slot) { return context.tag(slot).id; };
        !std::ranges::is_sorted(slots, {}, id_of))
        std::ranges::sort(slots, {}, id_of);
    physics::SolidBodies& solids = context.solids.emplace(slots.size(), context.memory());
    for (const Slot slot : slots) {
        const Tag& tag = context.tag(slot);
        solids.add({context.body(slot).box, tag.id, tag.on,
                    tag.solidity == Solidity::on ? collision_when_on(context.kind(slot))
                                                 : level::Collision::none,
                    tag.moved_lately != 0});
    }
    context.terrain =
        physics::Terrain{context.level.stage, context.world.state.tiles, &solids}.metered_by(
            context.meter);
    for (std::size_t index = 0; index < slots.size(); ++index)
        turn_solid_if_clear(context, index);
    context.movables.reset();
}

void update_solids(TickContext& context) {
    context.movables.reset();
    for (const Slot slot : context.solid_slots) {
        if (context.tag(slot).gone)
            continue;
        run_hook(context, level::Hook::update, slot);
        context.tag(slot).pushed = context.tag(slot).bumped = 0;
    }
    restore_footing(context);
}

void settle_solid(TickContext& context, Slot slot, int belt_pixels) {
    const Tag& tag = context.tag(slot);
    const std::optional<std::size_t> index = place_among_solids(context, tag.id);
    if (!index)
        return;
    (*context.solids)[*index].on = tag.on;
    (*context.solids)[*index].is_loose = tag.moved_lately != 0;
    carry_and_push(context, *index, belt_pixels);
    turn_solid_if_clear(context, *index);
}

void set_solid(TickContext& context, Slot slot, bool on) {
    Tag& tag = context.tag(slot);
    if (on && tag.solidity == Solidity::off && !tag.gone)
        tag.solidity = Solidity::waiting;
    if (on)
        return;
    tag.solidity = Solidity::off;
    if (const std::optional<std::size_t> index = place_among_solids(context, tag.id))
        (*context.solids)[*index].collision = level::Collision::none;
}

bool is_ridden(TickContext& context, Slot slot) {
    const std::optional<std::size_t> index = place_among_solids(context, context.tag(slot).id);
    if (!index || context.tag(slot).solidity != Solidity::on)
        return false;
    const Rect box = (*context.solids)[*index].box; // As it was before this hook.
    return std::ranges::any_of(
        movables_in(context, {box.x, box.y - 1, box.w, 1}), [&](const Movable& each) {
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
    Tag& tag = context.tag(context.solid_slots[*index]);
    (event.id == player_id ? tag.pushed : tag.bumped) |= static_cast<std::uint8_t>(side);
}

} // namespace ledgehop::sim
