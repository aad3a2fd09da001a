#include "level/stage_map.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace ledgehop::level {

StageMap::StageMap(int columns, std::vector<Tiles> cells, std::vector<Placement> enemies)
    : columns_{columns}, rows_{columns > 0 ? static_cast<int>(cells.size()) / columns : 0},
      cells_{std::move(cells)}, enemies_{std::move(enemies)},
      used_{std::reduce(cells_.begin(), cells_.end(), Tiles{}, std::bit_or{})},
      pickups_{find(tiles::pickups)} {
    for (const Cell cell : find(tiles::slopes)) {
        const Tiles slope = at(cell) & tiles::slopes;
        if (has({cell.column - 1, cell.row}, slope))
            ++ramps_.back().columns;
        else
            ramps_.push_back({cell, 1, slope.front().facing.value()});
    }
    for (const Cell cell : find(tiles::shaped))
        shaped_bounds_ = bounding_box(shaped_bounds_, cell.box());
    std::ranges::stable_sort(enemies_, {}, &Placement::cell);
    coin_count_ = static_cast<int>(
        std::ranges::count_if(pickups_, [&](Cell cell) { return has(cell, tile::coin); }));
    if (const std::vector<Cell> starts = find(tile::player); !starts.empty())
        start_ = starts.front();
}

std::vector<Cell> StageMap::find(Tiles any_of) const {
    std::vector<Cell> found;
    if (!used_.has(any_of))
        return found;
    const auto holds_one = [any_of](Tiles here) { return here.has(any_of); };
    for (auto each = std::find_if(cells_.begin(), cells_.end(), holds_one); each != cells_.end();
         each = std::find_if(each + 1, cells_.end(), holds_one)) {
        const auto index = static_cast<int>(each - cells_.begin());
        found.push_back({index % columns_, index / columns_});
    }
    return found;
}

StageMap StageMap::started_at(Cell cell) const {
    std::vector<Tiles> cells = cells_;
    for (Tiles& here : cells)
        here = here.without(tile::player);
    cells.at(index_of(cell)) |= tile::player;
    return {columns_, std::move(cells), enemies_};
}

std::size_t StageMap::count(Tiles any_of) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(cells_, [&](Tiles here) { return here.has(any_of); }));
}

std::size_t StageMap::pickup_index(Cell pickup) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(pickups_, pickup) - pickups_.begin());
}

const Ramp& StageMap::ramp_at(Cell cell) const {
    return *std::prev(std::ranges::upper_bound(ramps_, cell, {}, &Ramp::first));
}

} // namespace ledgehop::level
