// The collision API that the player and the plugins share. It is inline because every body calls
// it on every tick.
#pragma once

#include "sim/stage.hpp"

#include <ledgehop/stage.hpp>

#include <algorithm>
#include <optional>

namespace ledgehop::sim {

/// The cells that a box covers, both ends included.
struct CellRange {
    Cell first;
    Cell last;
};

constexpr CellRange cells_under(Rect box) {
    return {cell_of({box.x, box.y}), cell_of({box.right() - 1, box.bottom() - 1})};
}

/// Calls `visit` for each cell of the map that `area` covers, in reading order.
template <class Visit>
void for_each_cell(const Stage& stage, Rect area, Visit visit) {
    const CellRange range = cells_under(area);
    const int last_row = std::min(range.last.row, stage.rows() - 1);
    const int last_column = std::min(range.last.column, stage.columns() - 1);
    for (int row = std::max(range.first.row, 0); row <= last_row; ++row)
        for (int column = std::max(range.first.column, 0); column <= last_column; ++column)
            visit(Cell{column, row});
}

/// The first cell of `range` that holds one of `blockers`, which must include solid. The time taken
/// is bounded by the map's size, however large the range.
inline std::optional<Cell> find_blocker(const Stage& stage, CellRange range, Tiles blockers) {
    if (range.first.column < 0)
        return range.first;
    if (range.last.column >= stage.columns())
        return Cell{range.last.column, range.first.row};
    const int last_row = std::min(range.last.row, stage.rows() - 1);
    for (int row = std::max(range.first.row, 0); row <= last_row; ++row)
        for (int column = range.first.column; column <= range.last.column; ++column)
            if (stage.inside({column, row}).has(blockers))
                return Cell{column, row};
    return std::nullopt;
}

inline bool covers_any(const Stage& stage, Rect area, Tiles blockers) {
    return area.w > 0 && area.h > 0 && find_blocker(stage, cells_under(area), blockers);
}

inline bool is_solid(const Stage& stage, Rect area) {
    return covers_any(stage, area, tiles::walls);
}

/// The solid or platform on whose top edge the box's feet rest.
inline std::optional<Cell> support_under(const Stage& stage, Rect box) {
    if (box.bottom() % tile_size != 0)
        return std::nullopt;
    for (Cell cell = cell_of({box.x, box.bottom()}); cell.column <= tile_of(box.right() - 1);
         ++cell.column)
        if (stage.has(cell, tiles::ground))
            return cell;
    return std::nullopt;
}

/// The result of moving a box along one axis, in pixels.
struct Sweep {
    int asked = 0;
    int moved = 0;
    Cell blocker; ///< Meaningful only if something stopped or carried the box.

    [[nodiscard]] constexpr bool stopped() const { return moved != asked; }
};

// Both sweeps look only at the columns or rows that the leading edge enters. So a box that is
// already inside a wall is never pushed anywhere: it moves by `pixels` at the most.

inline Sweep sweep_x(const Stage& stage, Rect box, int pixels) {
    const int step = pixels > 0 ? 1 : -1;
    const int edge = pixels > 0 ? box.right() - 1 : box.x;
    for (int column = tile_of(edge); column != tile_of(edge + pixels);) [[unlikely]] {
        column += step;
        const CellRange entered{{column, tile_of(box.y)}, {column, tile_of(box.bottom() - 1)}};
        if (const std::optional<Cell> wall = find_blocker(stage, entered, tiles::walls)) {
            const Rect face = wall->box();
            return {pixels, pixels > 0 ? face.x - box.right() : face.right() - box.x, *wall};
        }
    }
    return {pixels, pixels, {}};
}

inline Sweep sweep_y(const Stage& stage, Rect box, int pixels) {
    const int step = pixels > 0 ? 1 : -1;
    const int edge = pixels > 0 ? box.bottom() - 1 : box.y;
    const Tiles blockers = pixels > 0 ? tiles::ground : tiles::walls;
    const CellRange columns = cells_under(box);
    for (int row = tile_of(edge); row != tile_of(edge + pixels);) {
        row += step;
        const CellRange entered{{columns.first.column, row}, {columns.last.column, row}};
        if (const std::optional<Cell> wall = find_blocker(stage, entered, blockers)) {
            const Rect face = wall->box();
            return {pixels, pixels > 0 ? face.y - box.bottom() : face.bottom() - box.y, *wall};
        }
    }
    return {pixels, pixels, {}};
}

[[nodiscard]] Tile tile_at(const Stage& stage, Point pixel);

/// The first solid pixel on the segment between two pixels' centres. The ray cannot slip between
/// two solids that meet at a corner.
[[nodiscard]] std::optional<Point> raycast(const Stage& stage, Point from, Point to);

} // namespace ledgehop::sim
