#include "sim/tick/tick_context.hpp"

#include "sim/tick/solids.hpp"

#include <algorithm>

namespace ledgehop::sim {

TickContext::TickContext(World& changing, const Rules& fixed, TickReport& output)
    : memory_{output.workspace.open()},
      all_turns_{{{changing.players[0], 0}, {changing.players[1], 1}}}, world{changing},
      rules{fixed}, level{*fixed.level}, terrain{tiles_of(world, level.stage).metered_by(meter)},
      report{output}, first_new_id{changing.next_id},
      turns{world.players[partner_of(world.leader)].is_playing()
                ? std::span{all_turns_}.subspan(0)
                : std::span{all_turns_}.subspan(world.leader, 1)} {
    kinds_present.reserve(world.pools.size());
    for (const KindPool& pool : world.pools) {
        if (pool.bodies.empty())
            continue;
        population += pool.size();
        kinds_present.push_back(static_cast<std::size_t>(&pool - world.pools.data()));
    }
}

Rect TickContext::players_reach() const {
    const physics::SweptBox both{turns.front().hero.motion().bounds(),
                                 turns.back().hero.motion().bounds()};
    // A solid body touches a hero from a pixel away.
    return both.bounds().grown(1, 1);
}

void TickContext::refresh_terrain() {
    const physics::SolidBodies* bodies = solids ? &*solids : nullptr;
    terrain = physics::Terrain{level.stage, world.state.tiles, bodies}.metered_by(meter);
}

void TickContext::sort_by_id(std::pmr::vector<Slot>& slots) {
    const auto id_of = [&](Slot slot) { return meta(slot).id; };
    std::ranges::sort(slots, {}, id_of);
    slots.erase(std::ranges::unique(slots, {}, id_of).begin(), slots.end());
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
