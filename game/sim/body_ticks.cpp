#include "sim/body_ticks.hpp"

#include <algorithm>

namespace ledgehop::sim {
namespace {

template <class Item>
void copy_by_id(const std::vector<Item>& from, std::vector<Item>& to) {
    to = from;
    std::ranges::stable_sort(to, {}, &Item::id);
}

template <class Item>
std::span<const Item> with_id(const std::vector<Item>& sorted, Id id) {
    const auto found = std::ranges::equal_range(sorted, id, {}, &Item::id);
    return {found.begin(), found.end()};
}

} // namespace

std::span<const BodyTick> BodyTicks::of(const World& world, const TickReport& report,
                                        const level::Catalog& catalog) {
    records_.clear();
    if (!report.active)
        return records_;
    copy_by_id(report.events, events_);
    copy_by_id(report.notes, notes_);
    const auto add = [&](Id id, std::string_view kind, const Body& body) {
        records_.push_back({id, kind, &body, with_id(events_, id), with_id(notes_, id)});
    };

    add(player_id, "player", world.player.body);
    for_each_enemy(world, [&](Slot slot) {
        const Herd& herd = world.herds[slot.kind];
        add(herd.tags[slot.index].id, catalog.kinds[slot.kind].name, herd.bodies[slot.index]);
    });
    for (const EnemyView& enemy : report.departed)
        add(enemy.tag.id, catalog.kinds[enemy.kind].name, enemy.body);
    if (!std::ranges::is_sorted(records_, {}, &BodyTick::id))
        std::ranges::sort(records_, {}, &BodyTick::id);
    return records_;
}

} // namespace ledgehop::sim
