#include "sim/tick/dynamic_bodies.hpp"

#include <algorithm>

namespace ledgehop::sim {
namespace {

/// Indexes the dynamic bodies, except platforms and solids, which are in `context.solids`.
const physics::BoxIndex<DynamicBody>& index_dynamic_bodies(TickContext& context) {
    if (context.dynamic_bodies)
        return *context.dynamic_bodies;
    auto& index = context.dynamic_bodies.emplace(
        context.population - context.solid_slots.size() + 1, context.memory());
    context.meter.add(8 * context.population);
    index.add({context.world.player.body.box});
    for_each_enemy(context.world, [&](Slot slot) {
        if (const EnemyMeta& meta = context.meta(slot);
            meta.moved_lately != 0 && !context.kind(slot).can_be_ground())
            index.add({context.body(slot).box, meta.id, slot, index.size()});
    });
    return index;
}

} // namespace

DynamicBodies dynamic_bodies_in(TickContext& context, Rect area) {
    DynamicBodies found{context.memory()};
    if (area.w <= 0 || area.h <= 0)
        return found;
    index_dynamic_bodies(context).for_each_in(
        area, context.meter, [&](const DynamicBody& each) { found.push_back(each); });
    if (context.solids)
        context.solids->for_each_in(area, context.meter, [&](const physics::SolidBody& solid) {
            const auto index = static_cast<std::size_t>(&solid - context.solids->items().data());
            if (solid.is_dynamic)
                found.push_back({solid.box, solid.id, context.solid_slots[index], index, true});
        });
    context.meter.add(16 * found.size());
    std::erase_if(found, [&](const DynamicBody& each) {
        return each.id != player_id && context.meta(each.slot).gone;
    });
    if (found.size() > 1) {
        std::ranges::sort(found, {}, &DynamicBody::id);
        found.erase(std::ranges::unique(found, {}, &DynamicBody::id).begin(), found.end());
    }
    return found;
}

} // namespace ledgehop::sim
