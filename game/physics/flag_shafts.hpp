// With the tuning's `tall_flags`, a checkpoint or a goal has a shaft above it, up to the first
// ceiling. Touching the shaft counts as touching the tile, so the tile cannot be jumped over.
#pragma once

#include "physics/terrain.hpp"

namespace ledgehop::physics {

inline constexpr level::Tiles flag_tiles = level::tile::checkpoint | level::tiles::goals;

/// Calls `visit(tile, cell, shaft)` for at least each shaft that `area` overlaps. The shaft leaves
/// out the tile's own touch box, and anything above the rows of `area`.
template <class Visit>
void for_each_flag_shaft(const Terrain& terrain, Rect area, Visit visit) {
    const level::CellRange cells = level::cells_under(area);
    for (int column = cells.first.column; column <= cells.last.column; ++column) {
        int top = cells.first.box().y;
        for (level::Cell cell{column, std::max(cells.first.row, 0)}; cell.row < terrain.rows();
             ++cell.row) {
            const level::Tiles here = terrain.at(cell);
            const level::Tiles flags =
                here.has(level::tiles::walls) ? level::Tiles{} : here & flag_tiles;
            for (const level::TileType& tile : flags) {
                const Rect foot = level::touch_box(tile, cell);
                visit(tile, cell, Rect{foot.x, top, foot.w, foot.y - top});
            }
            if (!here.has(level::tiles::walls | level::tiles::slopes))
                continue;
            if (cell.row >= cells.last.row)
                break;
            top = cell.box().bottom();
        }
    }
}

} // namespace ledgehop::physics
