#include "view/steady_facing.hpp"

#include "view/crowd.hpp"

namespace ledgehop::view {
namespace {

constexpr int calm_ticks = 12;

} // namespace

void SteadyFacing::observe(const sim::World& world, Rect area) {
    ++time_;
    for (const sim::Slot slot : enemies_to_show(world, area)) {
        const sim::KindPool& pool = world.pools[slot.kind];
        const Body& body = pool.bodies[slot.index];

        const FacingHistory first_sight{body.facing, body.facing, time_ - calm_ticks};
        FacingHistory& history =
            histories_.try_emplace(pool.metas[slot.index].id, first_sight).first->second;
        if (time_ - history.turned_at >= calm_ticks)
            history.shown = body.facing;
        if (history.actual != body.facing)
            history.turned_at = time_;
        history.actual = body.facing;
        history.seen_at = time_;
    }
    std::erase_if(histories_, [&](const auto& entry) { return entry.second.seen_at != time_; });
}

Facing SteadyFacing::shown(Id id, Facing actual) const {
    const auto found = histories_.find(id);
    return found != histories_.end() ? found->second.shown : actual;
}

} // namespace ledgehop::view
