#include "sim/enemies.hpp"

#include "sim/api/hook_call.hpp"
#include "sim/spawning.hpp"

#include <algorithm>

namespace ledgehop::sim {
namespace {

void remove_gone(TickContext& context) {
    World& world = context.world;
    for_each_enemy(world, [&](Slot slot) {
        if (context.tag(slot).gone)
            context.report.departed.push_back(view_of(world, slot));
    });
    for (Herd& herd : world.herds)
        herd.remove_gone();
    std::erase_if(world.spawn_settings,
                  [&](const SpawnSetting& setting) { return !find_enemy(world, setting.id); });
    context.any_gone = false;
}

} // namespace

void update_enemies(TickContext& context) {
    for (std::size_t kind = 0; kind < context.world.herds.size(); ++kind)
        if (const Herd& herd = context.world.herds[kind]; !herd.dormant && herd.size() > 0)
            run_hook(context, level::Hook::update, {kind, 0}, herd.size());
}

void deliver_hits(TickContext& context) {
    std::pmr::vector<PendingHit> hits{context.memory()};
    while (!context.hits.empty()) {
        hits.clear();
        hits.swap(context.hits);
        std::ranges::sort(hits);
        for (const PendingHit hit : hits) {
            const std::optional<Slot> slot = find_enemy(context.world, hit.target);
            if (!slot || context.world.herds[slot->kind].dormant || context.tag(*slot).gone ||
                context.tag(*slot).was_hit)
                continue;
            context.tag(*slot).was_hit = true;
            context.report_event(*slot, Event::hit);
            strike(context, level::Hook::on_hit, *slot, hit.by);
        }
    }
}

void settle_enemies(TickContext& context) {
    while (!context.hits.empty() || !context.spawns.empty()) {
        deliver_hits(context);
        add_pending_spawns(context);
    }
    if (context.any_gone)
        remove_gone(context);
}

} // namespace ledgehop::sim
