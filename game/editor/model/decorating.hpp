// Painting and erasing walls and props. These functions leave the document's undo step open, and
// put nothing outside the map.
#pragma once

#include "editor/model/document.hpp"

namespace ledgehop::editor {

/// Where a prop that stands in a cell is drawn, in px of the map.
using PropBox = std::function<Rect(const maps::Piece&, level::Cell)>;

/// Props are spaced by their size, from the range's bottom left.
void paint_pieces(Document& document, maps::DecorLayer layer, level::CellRange range,
                  const maps::Piece& piece, const PropBox& box_of);
void erase_pieces(Document& document, maps::DecorLayer layer, level::CellRange range);

/// Replaces the wall at `start`, or its lack of one, as far as the next blocks or other walls.
void fill_wall(Document& document, level::Cell start, const std::optional<maps::Piece>& piece);

/// The cell of the piece that is seen in that cell: the cell itself, or that of the smallest prop
/// that covers it.
[[nodiscard]] std::optional<level::Cell> piece_over(const maps::Decoration& decoration,
                                                    maps::DecorLayer layer, level::Cell cell,
                                                    const PropBox& box_of);

} // namespace ledgehop::editor
