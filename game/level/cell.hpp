#pragma once

#include <ledgehop/geometry.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>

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

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.column + b.column, a.row + b.row}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.column - b.column, a.row - b.row}; }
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

/// A cell's index in a list of all cells, in reading order.
constexpr std::size_t index_in(int columns, Cell cell) {
    const int index = cell.row * columns + cell.column;
    return static_cast<std::size_t>(index);
}

/// Both ends are included.
struct CellRange {
    Cell first;
    Cell last;

    [[nodiscard]] constexpr int columns() const { return last.column - first.column + 1; }
    [[nodiscard]] constexpr int rows() const { return last.row - first.row + 1; }
    [[nodiscard]] constexpr Rect box() const {
        return {first.box().x, first.box().y, columns() * tile_size, rows() * tile_size};
    }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.column >= first.column && cell.column <= last.column && cell.row >= first.row &&
               cell.row <= last.row;
    }

    friend constexpr bool operator==(CellRange, CellRange) = default;
};

/// Visits the cells in reading order.
template <class Visit>
void for_each_cell(CellRange range, Visit visit) {
    for (int row = range.first.row; row <= range.last.row; ++row)
        for (int column = range.first.column; column <= range.last.column; ++column)
            visit(Cell{column, row});
}

/// The result has no cells if the ranges do not meet.
constexpr CellRange overlap(CellRange a, CellRange b) {
    return {{std::max(a.first.column, b.first.column), std::max(a.first.row, b.first.row)},
            {std::min(a.last.column, b.last.column), std::min(a.last.row, b.last.row)}};
}

constexpr CellRange cells_under(Rect box) {
    return {cell_of({box.x, box.y}), cell_of({box.right() - 1, box.bottom() - 1})};
}

constexpr std::array<Cell, 4> neighbours_of(Cell cell) {
    const auto [column, row] = cell;
    return {{{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}};
}

/// The least box that holds both. To gather boxes, start with an empty `all`.
[[nodiscard]] constexpr Rect bounding_box(Rect all, Rect more) {
    if (all.w == 0)
        return more;
    const Point corner{std::min(all.x, more.x), std::min(all.y, more.y)};
    return {corner.x, corner.y, std::max(all.right(), more.right()) - corner.x,
            std::max(all.bottom(), more.bottom()) - corner.y};
}

} // namespace ledgehop::level
