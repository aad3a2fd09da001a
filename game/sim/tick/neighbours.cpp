#include "sim/tick/neighbours.hpp"

#include <ledgehop/detail/cast.hpp>

#include <algorithm>
#include <utility>

namespace ledgehop::sim {
namespace {

constexpr int band_shift = 7; // A band is 128 px high.

/// A band, and an x within it.
using BandAndX = std::pair<int, int>;

LhEnemy describe_enemy(const EnemyMeta& meta, const level::KindInfo& kind) {
    const auto& [on_ground, stompable, harmful, counted] = meta.start_flags;
    constexpr std::uint32_t of_the_body = LH_STOMPABLE | LH_HARMFUL | LH_COUNTED;
    const auto own = static_cast<std::uint32_t>(
        (stompable ? LH_STOMPABLE : 0) | (harmful ? LH_HARMFUL : 0) | (counted ? LH_COUNTED : 0));
    return {sizeof(LhEnemy),
            meta.id,
            meta.parent,
            detail::to_c(meta.start),
            kind.name.c_str(),
            detail::to_c(meta.start_velocity),
            static_cast<int>(meta.start_facing),
            meta.start_health,
            (kind.traits & ~of_the_body) | own,
            0,
            0};
}

void show_control(const BodyControl& control, LhEnemy& enemy) {
    enemy.held_by = control.held_by;
    enemy.thrown_by = control.thrown_by;
    if (control.is_harmless)
        enemy.traits &= ~std::uint32_t{LH_HARMFUL | LH_STOMPABLE};
    if (control.is_platform)
        enemy.traits = (enemy.traits & ~std::uint32_t{LH_STOMPABLE}) | LH_PLATFORM;
}

BandAndX place_of(const LhEnemy* enemy) {
    return {enemy->box.y >> band_shift, enemy->box.x};
}

} // namespace

Neighbours::Neighbours(const World& world, const level::Catalog& catalog, Id first_new_id,
                       std::pmr::memory_resource* memory)
    : by_id_{memory}, by_place_{memory}, by_parent_{memory}, by_kind_{memory}, answers_{memory} {
    by_id_.reserve(enemy_count(world));
    for_each_enemy(world, [&](Slot slot) {
        const EnemyMeta& meta = world.pools[slot.kind].metas[slot.index];
        if (meta.id < first_new_id)
            by_id_.push_back(describe_enemy(meta, catalog.kinds[slot.kind]));
    });
    std::ranges::sort(by_id_, {}, &LhEnemy::id);
    for (const BodyControl& control : world.controls)
        if (const LhEnemy* enemy = find(control.id))
            show_control(control, by_id_[static_cast<std::size_t>(enemy - by_id_.data())]);

    by_place_.reserve(by_id_.size());
    for (const LhEnemy& enemy : by_id_) {
        by_place_.push_back(&enemy);
        largest_ = {std::max(largest_.w, enemy.box.w), std::max(largest_.h, enemy.box.h)};
    }
    std::ranges::sort(by_place_, {}, place_of);
}

const LhEnemy* Neighbours::find(Id id) const {
    const auto found = std::ranges::lower_bound(by_id_, id, {}, &LhEnemy::id);
    return found != by_id_.end() && found->id == id ? &*found : nullptr;
}

std::span<const LhEnemy* const> Neighbours::children_of(Id parent) {
    if (by_parent_.empty()) {
        by_parent_ = by_place_;
        std::ranges::sort(by_parent_, {}, [](const LhEnemy* enemy) {
            return std::pair{enemy->parent, enemy->id};
        });
    }
    return std::ranges::equal_range(by_parent_, parent, {}, &LhEnemy::parent);
}

Neighbours::List& Neighbours::new_answer() {
    if (answers_in_use_ == answers_.size())
        answers_.emplace_back();
    List& answer = answers_[answers_in_use_++];
    answer.clear();
    return answer;
}

std::span<const LhEnemy* const> Neighbours::of_kind(std::string_view kind, Id asker,
                                                    physics::WorkMeter meter) {
    const auto kind_of = [](const LhEnemy* enemy) { return std::string_view{enemy->kind}; };
    if (by_kind_.empty()) {
        for (const LhEnemy& enemy : by_id_)
            by_kind_.push_back(&enemy);
        std::ranges::stable_sort(by_kind_, {}, kind_of);
    }
    List& found = new_answer();
    std::ranges::copy_if(std::ranges::equal_range(by_kind_, kind, {}, kind_of),
                         std::back_inserter(found),
                         [&](const LhEnemy* enemy) { return enemy->id != asker; });
    meter.add(64 + 2 * found.size());
    return found;
}

std::span<const LhEnemy* const> Neighbours::overlapping(Rect area, Id asker,
                                                        physics::WorkMeter meter) {
    if (area.w <= 0 || area.h <= 0)
        return {};
    List& found = new_answer();

    const int left = area.x - largest_.w;
    const int last_band = area.bottom() >> band_shift;
    auto each = by_place_.begin();
    const auto skip_to = [&](int band) {
        meter.add(16);
        each = std::ranges::lower_bound(each, by_place_.end(), BandAndX{band, left}, {}, place_of);
    };
    skip_to((area.y - largest_.h) >> band_shift);
    while (each != by_place_.end() && place_of(*each).first <= last_band) {
        if (const auto [band, x] = place_of(*each); x < left || x >= area.right()) {
            skip_to(x < left ? band : band + 1);
            continue;
        }
        if ((*each)->id != asker && area.overlaps(detail::from_c((*each)->box)))
            found.push_back(*each);
        meter.add(2);
        ++each;
    }
    meter.add(8 * found.size());
    std::ranges::sort(found, {}, &LhEnemy::id);
    return found;
}

} // namespace ledgehop::sim
