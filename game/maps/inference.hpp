// What a map leaves to be worked out from a cell's neighbours.
#pragma once

#include "level/cell.hpp"
#include "level/tiles.hpp"

#include <functional>
#include <span>

namespace ledgehop::maps {

/// A map's cells, top row first.
struct CellGrid {
    std::span<level::Tiles> cells;
    int columns = 0;
};

/// Makes each run of slopes with no direction rise toward the solid beside it. A run with none, or
/// with two, is taken out, and `unclear` is told of its first cell.
void direct_slopes(CellGrid grid, const std::function<void(level::Cell)>& unclear);

/// Applies `level::water_reaches` to the cells that hold an item or an enemy. A run of such cells
/// counts as one wide cell.
void flood(CellGrid grid, const std::function<bool(level::Cell)>& has_enemy);

} // namespace ledgehop::maps
