#include "sim/tick/neighbours.hpp"

#include <ledgehop/detail/cast.hpp>

#include <algorithm>
#include <functional>
#include <utility>

namespace ledgehop::sim {
namespace {

constexpr int band_shift = 7; // A band is 128 px high.

/// A band, and an x within it.
using BandAndX = std::pair<int, int>;

/// Fills in place: copying a struct just after writing its fields stalls the processor.
void describe(const EnemyMeta& meta, const level::KindInfo& kind, LhEnemy& enemy) {
    const auto& [on_ground, stompable, harmful, counted] = meta.start_flags;
    constexpr std::uint32_t of_the_body = LH_STOMPABLE | LH_HARMFUL | LH_COUNTED;
    const auto own = static_cast<std::uint32_t>(
        (stompable ? LH_STOMPABLE : 0) | (harmful ? LH_HARMFUL : 0) | (counted ? LH_COUNTED : 0));
    enemy.size = sizeof(LhEnemy);
    enemy.id = meta.id;
    enemy.parent = meta.parent;
    enemy.box = detail::to_c(meta.start);
    enemy.kind = kind.name.c_str();
    enemy.velocity = detail::to_c(meta.start_velocity);
    enemy.facing = static_cast<int>(meta.start_facing);
    enemy.health = meta.start_health;
    enemy.traits = (kind.traits & ~of_the_body) | own;
}

void show_control(const BodyControl& control, LhEnemy& enemy) {
    enemy.held_by = control.held_by;
    enemy.thrown_by = control.thrown_by;
    if (control.is_harmless)
        enemy.traits &= ~std::uint32_t{LH_HARMFUL | LH_STOMPABLE};
    if (control.is_platform)
        enemy.traits = (enemy.traits & ~std::uint32_t{LH_STOMPABLE}) | LH_PLATFORM;
}

constexpr auto place_of = [](const LhEnemy* enemy) {
    return BandAndX{enemy->box.y >> band_shift, enemy->box.x};
};

} // namespace

Neighbours::Neighbours(const World& world, const level::Catalog& catalog, Id first_new_id,
                       std::pmr::memory_resource* memory)
    : all_(enemy_count(world), memory), by_id_{memory}, by_place_{memory}, by_parent_{memory},
      by_kind_{memory}, answers_{memory} {
    auto next = all_.begin();
    for_each_enemy(world, [&](Slot slot) {
        const EnemyMeta& meta = world.pools[slot.kind].metas[slot.index];
        if (meta.id >= first_new_id)
            return;
        describe(meta, catalog.kinds[slot.kind], *next);
        if (const BodyControl* control = find_entry(world.controls, meta.id))
            show_control(*control, *next);
        ++next;
    });
    all_.erase(next, all_.end());
}

bool Neighbours::should_scan() {
    constexpr int most_scans = 32;
    scans_ = std::min(scans_ + 1, most_scans + 1);
    return scans_ <= most_scans;
}

template <class Key>
const Neighbours::List& Neighbours::sorted(List& list, Key key) {
    if (list.empty()) {
        list.reserve(all_.size());
        for (const LhEnemy& enemy : all_)
            list.push_back(&enemy);
        std::ranges::sort(list, {}, [&](const LhEnemy* enemy) {
            return std::pair{std::invoke(key, enemy), enemy->id};
        });
    }
    return list;
}

const LhEnemy* Neighbours::find(Id id) {
    if (should_scan()) {
        const auto found = std::ranges::find(all_, id, &LhEnemy::id);
        return found != all_.end() ? &*found : nullptr;
    }
    const auto found = std::ranges::equal_range(sorted(by_id_, &LhEnemy::id), id, {}, &LhEnemy::id);
    return found.empty() ? nullptr : found.front();
}

std::span<const LhEnemy* const> Neighbours::children_of(Id parent) {
    return std::ranges::equal_range(sorted(by_parent_, &LhEnemy::parent), parent, {},
                                    &LhEnemy::parent);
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
    List& found = new_answer();
    std::ranges::copy_if(std::ranges::equal_range(sorted(by_kind_, kind_of), kind, {}, kind_of),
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
    if (should_scan()) {
        for (const LhEnemy& enemy : all_)
            if (area.overlaps(detail::from_c(enemy.box)))
                found.push_back(&enemy);
        meter.add(16 + 2 * found.size());
    } else {
        search_by_place(area, meter, found);
    }
    std::erase_if(found, [&](const LhEnemy* enemy) { return enemy->id == asker; });
    meter.add(8 * found.size());
    std::ranges::sort(found, {}, &LhEnemy::id);
    return found;
}

void Neighbours::search_by_place(Rect area, physics::WorkMeter meter, List& found) {
    if (by_place_.empty())
        for (const LhEnemy* enemy : sorted(by_place_, place_of))
            largest_ = {std::max(largest_.w, enemy->box.w), std::max(largest_.h, enemy->box.h)};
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
        if (area.overlaps(detail::from_c((*each)->box)))
            found.push_back(*each);
        meter.add(2);
        ++each;
    }
}

} // namespace ledgehop::sim
