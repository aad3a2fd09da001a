// Painting and erasing cells. These functions leave the document's undo step open, and ignore cells
// outside the map.
#pragma once

#include "editor/model/document.hpp"
#include "maps/vocabulary.hpp"

namespace ledgehop::editor {

struct Brush {
    maps::Meaning meaning{level::tile::solid, std::nullopt};
    /// The brush adds to a cell instead of replacing its contents. Only a .tmj can save that.
    bool adds = false;
};

/// Whether the brush moves a tile instead of making another: the start, or unless the brush adds,
/// the nearest goal.
[[nodiscard]] bool moves_a_tile(const Brush& brush);

/// Painting water leaves items and bodies in place.
void paint(Document& document, level::Cell cell, const Brush& brush);
void paint(Document& document, level::CellRange range, const Brush& brush);
/// Flood fill from `start`. Water rises no higher than the row of `start`.
void fill(Document& document, level::Cell start, const Brush& brush);

/// Erasing an item in water leaves the water, unless the range has plain water too. `before` is the
/// stage from before any erasing.
void erase(Document& document, level::CellRange range, const level::StageMap& before);

/// Makes the map that large. It grows to the right, where its last column's terrain goes on, and
/// upward; and it shrinks from those sides.
void resize_to(Document& document, int columns, int rows);

/// Both ends included, with each cell sharing a side with the one before.
[[nodiscard]] std::vector<level::Cell> cells_between(level::Cell from, level::Cell to);

[[nodiscard]] constexpr level::CellRange range_between(level::Cell a, level::Cell b) {
    return {{std::min(a.column, b.column), std::min(a.row, b.row)},
            {std::max(a.column, b.column), std::max(a.row, b.row)}};
}

/// What a brush would need to paint the cell's topmost body or tile. Nothing for air.
[[nodiscard]] std::optional<maps::Meaning> meaning_in(const Grid& grid, level::Cell cell);

} // namespace ledgehop::editor
