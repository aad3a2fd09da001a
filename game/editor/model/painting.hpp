// Putting a brush's thing in cells, and taking things out. None of these ends the document's step,
// and all pass over cells outside the map.
#pragma once

#include "editor/model/document.hpp"
#include "maps/vocabulary.hpp"

namespace ledgehop::editor {

struct Brush {
    maps::Meaning meaning{level::tile::solid, std::nullopt};
    /// It shares the cell with what is there, which only a .tmj can save.
    bool adds = false;
};

/// The player moves there, since a map has one. Water leaves the things that it will spread to.
void paint(Document& document, level::Cell cell, const Brush& brush);
void paint(Document& document, level::CellRange range, const Brush& brush);
/// The cells like that one that are joined to it. Water rises no higher than its row.
void fill(Document& document, level::Cell start, const Brush& brush);

/// Things in water leave water behind, unless the range has plain water too. `before` is the stage
/// from before any erasing.
void erase(Document& document, level::CellRange range, const level::StageMap& before);

/// Both ends included, with each cell sharing a side with the one before.
[[nodiscard]] std::vector<level::Cell> cells_between(level::Cell from, level::Cell to);

[[nodiscard]] constexpr level::CellRange range_between(level::Cell a, level::Cell b) {
    return {{std::min(a.column, b.column), std::min(a.row, b.row)},
            {std::max(a.column, b.column), std::max(a.row, b.row)}};
}

/// What a brush would need to paint the cell's uppermost thing. Nothing for air.
[[nodiscard]] std::optional<maps::Meaning> meaning_in(const Grid& grid, level::Cell cell);

} // namespace ledgehop::editor
