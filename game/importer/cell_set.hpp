#pragma once

#include "importer/guessing/classification.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

namespace ledgehop::importer {

[[nodiscard]] inline int cells_between(level::Cell a, level::Cell b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row);
}

/// A set of cells. Add all the items, call `seal`, and only then look cells up.
class CellSet {
public:
    /// An object adds its whole box, within one limit on the area of all objects.
    void add(const maps::MapItem& item) {
        cells_.insert(cells_.end(), item.cells.begin(), item.cells.end());
        const double area = (item.size.x + 1) * (item.size.y + 1);
        if (!item.is_object || area > room_ ||
            std::abs(item.corner.x) + std::abs(item.corner.y) > 1e8)
            return;
        room_ -= area;
        // A line lies along the top of its cells.
        const double height = item.is_line ? item.size.y + 1 : std::max(item.size.y, 1.0);
        const auto edge = [](double position) { return static_cast<int>(std::lround(position)); };
        for (int row = edge(item.corner.y); row < edge(item.corner.y + height); ++row)
            for (int column = edge(item.corner.x); column < edge(item.corner.x + item.size.x);
                 ++column)
                cells_.push_back({column, row});
    }

    void seal() {
        std::ranges::sort(cells_);
        cells_.erase(std::unique(cells_.begin(), cells_.end()), cells_.end());
    }

    [[nodiscard]] bool has(level::Cell cell) const {
        return std::ranges::binary_search(cells_, cell);
    }
    [[nodiscard]] const std::vector<level::Cell>& cells() const { return cells_; }
    [[nodiscard]] std::size_t size() const { return cells_.size(); }
    [[nodiscard]] std::size_t count_columns() const {
        std::set<int> columns;
        for (const level::Cell cell : cells_)
            columns.insert(cell.column);
        return columns.size();
    }
    [[nodiscard]] std::size_t count_in(const CellSet& other) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(cells_, [&](level::Cell cell) { return other.has(cell); }));
    }

private:
    std::vector<level::Cell> cells_;
    double room_ = 4e6;
};

/// The cells of the items for which `test(const MapItem&, const Classification&)` holds.
template <class Test>
[[nodiscard]] CellSet cells_where(ImportContext& context, Test test) {
    CellSet cells;
    context.for_each([&](const maps::MapItem& item, const Classification& result) {
        if (test(item, result))
            cells.add(item);
    });
    cells.seal();
    return cells;
}

/// The cells of each layer's tiles.
[[nodiscard]] inline std::vector<CellSet> tiles_by_layer(const maps::MapInventory& inventory) {
    std::vector<CellSet> layers(inventory.layers.size());
    for (const maps::MapItem& item : inventory.items)
        if (!item.is_object)
            layers[item.layer].add(item);
    std::ranges::for_each(layers, &CellSet::seal);
    return layers;
}

/// Whether most of the cells have another above or below, as no platform does.
[[nodiscard]] inline bool is_thick(const CellSet& cells) {
    const auto is_stacked = [&](level::Cell cell) {
        return cells.has(cell - level::Cell{0, 1}) || cells.has(cell + level::Cell{0, 1});
    };
    return std::ranges::count_if(cells.cells(), is_stacked) * 4 > std::ssize(cells.cells()) * 3;
}

/// Whether the cells cover nearly the whole map.
[[nodiscard]] inline bool fills(const CellSet& cells, const maps::MapInventory& inventory) {
    std::int64_t area = 0;
    for (const maps::MapRoom& room : inventory.header.rooms)
        area += room.cells.columns * room.cells.rows;
    if (const std::optional<maps::CellBox>& bounds = inventory.header.bounds; bounds && area == 0)
        area = bounds->columns * bounds->rows;
    return area > 0 && std::ssize(cells.cells()) * 100 >= area * 97;
}

} // namespace ledgehop::importer
