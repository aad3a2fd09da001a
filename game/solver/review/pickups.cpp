#include "solver/review/pickups.hpp"

#include <algorithm>

namespace ledgehop::solver {

bool Pickup::is_taken(const sim::World& world) const {
    if (enemy == 0)
        return world.taken.has(coin);
    const sim::RewardLedger* rewards = sim::find_entry(world.rewards, enemy);
    return rewards != nullptr && rewards->coins.in_any_life >= rewards->coins_offered &&
           (!is_prize || rewards->is_taken_for_good);
}

std::vector<Pickup> list_pickups(const level::Level& level, const sim::World& start) {
    std::vector<Pickup> all;
    for (const level::Cell cell : level.stage.find(level::tile::coin))
        all.push_back({cell, level.stage.pickup_index(cell)});
    Id id = 0;
    for (const level::Placement& enemy : level.stage.enemies()) {
        const sim::RewardLedger* rewards = sim::find_entry(start.rewards, ++id);
        const bool is_prize = level.catalog.at(enemy.kind).is(LH_PRIZE);
        if (is_prize || (rewards != nullptr && rewards->coins_offered > 0))
            all.push_back({enemy.cell, 0, id, is_prize});
    }
    std::ranges::stable_sort(all, {}, &Pickup::cell);
    return all;
}

std::vector<level::Cell> cells_of(const std::vector<Pickup>& pickups) {
    std::vector<level::Cell> cells(pickups.size());
    std::ranges::transform(pickups, cells.begin(), &Pickup::cell);
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

} // namespace ledgehop::solver
