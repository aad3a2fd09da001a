#include "sim/tick/tick_context.hpp"

#include "sim/tick/solids.hpp"

namespace ledgehop::sim {

TickContext::TickContext(World& changing, const Rules& fixed, TickReport& output)
    : memory_{output.workspace.open()}, world{changing}, rules{fixed}, level{*fixed.level},
      terrain{tiles_of(world, level.stage).metered_by(meter)}, report{output},
      first_new_id{changing.next_id} {
    kinds_present.reserve(world.pools.size());
    for (const KindPool& pool : world.pools) {
        if (pool.bodies.empty())
            continue;
        population += pool.size();
        kinds_present.push_back(static_cast<std::size_t>(&pool - world.pools.data()));
    }
}

void TickContext::end(Slot slot, Event cause) {
    if (meta(slot).gone)
        return;
    meta(slot).gone = true;
    any_gone = true;
    report_event(slot, cause);
    if (cause == Event::defeat && kind(slot).has(level::Hook::on_defeat))
        defeated.push_back(slot);
    if (kind(slot).can_be_ground() || !world.controls.empty())
        set_solid(*this, slot, false);
}

} // namespace ledgehop::sim
