#include "sim/neighbours.hpp"

#include <ledgehop/detail/cast.hpp>

#include <algorithm>

namespace ledgehop::sim {
namespace {

int left_edge(const LhEnemy* enemy) {
    return enemy->box.x;
}

} // namespace

Neighbours::Neighbours(const World& world, const level::Catalog& catalog, Id first_new_id,
                       std::pmr::memory_resource* memory)
    : by_id_{memory}, by_left_edge_{memory}, answers_{memory} {
    by_id_.reserve(enemy_count(world));
    for_each_enemy(world, [&](Slot slot) {
        const Tag& tag = world.herds[slot.kind].tags[slot.index];
        if (tag.id < first_new_id)
            by_id_.push_back({sizeof(LhEnemy), tag.id, tag.parent, detail::to_c(tag.start),
                              catalog.kinds[slot.kind].name.c_str()});
    });
    std::ranges::sort(by_id_, {}, &LhEnemy::id);

    by_left_edge_.reserve(by_id_.size());
    for (const LhEnemy& enemy : by_id_) {
        by_left_edge_.push_back(&enemy);
        widest_ = std::max(widest_, enemy.box.w);
    }
    std::ranges::sort(by_left_edge_, {}, left_edge);
}

const LhEnemy* Neighbours::find(Id id) const {
    const auto found = std::ranges::lower_bound(by_id_, id, {}, &LhEnemy::id);
    return found != by_id_.end() && found->id == id ? &*found : nullptr;
}

std::span<const LhEnemy* const> Neighbours::overlapping(Rect area, Id asker) {
    if (area.w <= 0 || area.h <= 0)
        return {};
    if (answers_in_use_ == answers_.size())
        answers_.emplace_back();
    List& found = answers_[answers_in_use_++];
    found.clear();

    auto each = std::ranges::lower_bound(by_left_edge_, area.x - widest_, {}, left_edge);
    for (; each != by_left_edge_.end() && left_edge(*each) < area.right(); ++each)
        if ((*each)->id != asker && area.overlaps(detail::from_c((*each)->box)))
            found.push_back(*each);
    std::ranges::sort(found, {}, &LhEnemy::id);
    return found;
}

} // namespace ledgehop::sim
