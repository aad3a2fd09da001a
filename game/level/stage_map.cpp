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
    std::ranges::stable_sort(enemies_, {}, &Placement::cell);
    coin_count_ = static_cast<int>(count(tile::coin));
    if (const std::vector<Cell> starts = find(tile::player); !starts.empty())
        start_ = starts.front();
}

std::vector<Cell> StageMap::find(Tiles any_of) const {
    std::vector<Cell> found;
    if (!used_.has(any_of))
        return found;
    for (int row = 0; row < rows_; ++row)
        for (int column = 0; column < columns_; ++column)
            if (has({column, row}, any_of))
                found.push_back({column, row});
    return found;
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
