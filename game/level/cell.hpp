#pragma once

#include <ledgehop/geometry.hpp>

#include <array>
#include <compare>

namespace ledgehop::level {

/// A tile's place in the map, from 0 at the top left. Cells compare in reading order.
struct Cell {
    int column = 0;
    int row = 0;

    [[nodiscard]] constexpr Rect box() const {
        return {column * tile_size, row * tile_size, tile_size, tile_size};
    }

    /// A box centred in the cell with its feet on the cell's bottom edge.
    [[nodiscard]] constexpr Rect standing(Size size) const { return box().resized(size); }

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
        return a.row != b.row ? a.row <=> b.row : a.column <=> b.column;
    }
};

/// The column or row that holds a pixel. Unlike division, the shift rounds negatives down.
constexpr int tile_of(int pixel) {
    static_assert(tile_size == 1 << 5);
    return pixel >> 5;
}

constexpr Cell cell_of(Point pixel) {
    return {tile_of(pixel.x), tile_of(pixel.y)};
}

/// Both ends are included.
struct CellRange {
    Cell first;
    Cell last;
};

constexpr CellRange cells_under(Rect box) {
    return {cell_of({box.x, box.y}), cell_of({box.right() - 1, box.bottom() - 1})};
}

constexpr std::array<Cell, 4> neighbours_of(Cell cell) {
    const auto [column, row] = cell;
    return {{{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}};
}

} // namespace ledgehop::level
