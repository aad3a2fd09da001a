#include "maps/inference.hpp"

#include <algorithm>

namespace ledgehop::maps {
namespace {

/// Air outside the map.
level::Tiles tiles_in(CellGrid grid, level::Cell cell) {
    const int index = cell.row * grid.columns + cell.column;
    const bool inside = cell.row >= 0 && cell.column >= 0 && cell.column < grid.columns;
    return inside ? grid.cells[static_cast<std::size_t>(index)] : level::Tiles{};
}

bool row_has(CellGrid grid, int row, level::Tiles any_of) {
    return row >= 0 &&
           std::ranges::any_of(grid.cells.subspan(level::index_in(grid.columns, {0, row}),
                                                  static_cast<std::size_t>(grid.columns)),
                               [any_of](level::Tiles here) { return here.has(any_of); });
}

/// Calls `visit(first cell, cells)` for each longest run in a row that passes the test. Rows with
/// no `cause` in them or just above are skipped.
template <class Test, class Visit>
void for_each_run(CellGrid grid, level::Tiles cause, Test test, Visit visit) {
    for (int row = 0; row < std::ssize(grid.cells) / grid.columns; ++row) {
        if (!row_has(grid, row, cause) && !row_has(grid, row - 1, cause))
            continue;
        for (int column = 0; column < grid.columns; ++column) {
            const int first = column;
            while (column < grid.columns && test(level::Cell{column, row}))
                ++column;
            if (const int index = row * grid.columns + first; column > first)
                visit(level::Cell{first, row},
                      grid.cells.subspan(static_cast<std::size_t>(index),
                                         static_cast<std::size_t>(column - first)));
        }
    }
}

} // namespace

void direct_slopes(CellGrid grid, const std::function<void(level::Cell)>& unclear) {
    using level::tiles::slopes;
    const auto is_undirected = [&](level::Cell cell) {
        return (tiles_in(grid, cell) & slopes) == slopes;
    };
    for_each_run(grid, slopes, is_undirected, [&](level::Cell first, std::span<level::Tiles> run) {
        const auto is_wall = [&](int offset) {
            return tiles_in(grid, {first.column + offset, first.row}).has(level::tiles::walls);
        };
        const bool is_clear = is_wall(-1) != is_wall(static_cast<int>(run.size()));
        const level::Tiles slope = level::slope_facing(is_wall(-1) ? Facing::left : Facing::right);
        for (level::Tiles& here : run)
            here = here.without(slopes) | (is_clear ? slope : level::Tiles{});
        if (!is_clear)
            unclear(first);
    });
}

void flood(CellGrid grid, const std::function<bool(level::Cell)>& has_enemy) {
    using level::tile::water;
    const auto is_dry_item = [&](level::Cell cell) {
        const level::Tiles here = tiles_in(grid, cell);
        return here.empty() ? has_enemy(cell) : !here.has(water | level::tiles::walls);
    };
    for_each_run(grid, water, is_dry_item, [&](level::Cell first, std::span<level::Tiles> run) {
        const auto is_wet = [&](int dx, int dy) {
            return tiles_in(grid, {first.column + dx, first.row + dy}).has(water);
        };
        // Water passes along the run, so a cell has water to its right if any cell there gets some.
        const int length = static_cast<int>(run.size());
        int last_wet = length;
        while (last_wet >= 0 && !is_wet(last_wet, last_wet == length ? 0 : -1))
            --last_wet;
        for (int index = 0; index < length; ++index)
            if (level::water_reaches([&](int dx, int dy) {
                    return dx > 0 ? index < last_wet : is_wet(index + dx, dy);
                }))
                run[static_cast<std::size_t>(index)] |= water;
    });
}

} // namespace ledgehop::maps
