#include "sim/tick/movables.hpp"

#include <algorithm>

namespace ledgehop::sim {
namespace {

/// Indexes the dynamic bodies, except platforms and solids, which are in `context.solids`.
const physics::BoxIndex<Movable>& index_of_movables(TickContext& context) {
    if (context.movables)
        return *context.movables;
    auto& index = context.movables.emplace(context.population - context.solid_slots.size() + 1,
                                           context.memory());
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

Movables movables_in(TickContext& context, Rect area) {
    Movables found{context.memory()};
    if (area.w <= 0 || area.h <= 0)
        return found;
    index_of_movables(context).for_each_in(area, context.meter,
                                           [&](const Movable& each) { found.push_back(each); });
    if (context.solids)
        context.solids->for_each_in(area, context.meter, [&](const physics::SolidBody& solid) {
            const auto index = static_cast<std::size_t>(&solid - context.solids->items().data());
            if (solid.is_loose)
                found.push_back({solid.box, solid.id, context.solid_slots[index], index, true});
        });
    context.meter.add(16 * found.size());
    std::erase_if(found, [&](const Movable& each) {
        return each.id != player_id && context.meta(each.slot).gone;
    });
    if (found.size() > 1) {
        std::ranges::sort(found, {}, &Movable::id);
        found.erase(std::ranges::unique(found, {}, &Movable::id).begin(), found.end());
    }
    return found;
}

} // namespace ledgehop::sim
