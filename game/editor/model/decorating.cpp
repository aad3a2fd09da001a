#include "editor/model/decorating.hpp"

#include "paint/decoration/decoration_painter.hpp"

#include <climits>

namespace ledgehop::editor {

using maps::DecorLayer;

void paint_pieces(Document& document, DecorLayer layer, level::CellRange range,
                  const maps::Piece& piece, const PropBox& box_of) {
    range = overlap(range, document.grid().whole());
    const bool is_wall = layer == DecorLayer::walls;
    const level::CellRange taken =
        level::cells_under(is_wall ? level::Cell{}.box() : box_of(piece, {}));
    for (int row = range.last.row; row >= range.first.row; row -= taken.rows())
        for (int column = range.first.column; column <= range.last.column;
             column += taken.columns())
            document.set_piece(layer, {column, row},
                               maps::Piece{piece.name, piece.is_mirrored && !is_wall});
}

void erase_pieces(Document& document, DecorLayer layer, level::CellRange range) {
    std::vector<level::Cell> cells;
    for_each_piece(document.decoration()[layer], range,
                   [&](level::Cell cell, const maps::Piece& /*piece*/) { cells.push_back(cell); });
    for (const level::Cell cell : cells)
        document.set_piece(layer, cell, std::nullopt);
}

void fill_wall(Document& document, level::Cell start, const std::optional<maps::Piece>& piece) {
    const Grid& grid = document.grid();
    const auto name_at = [&](level::Cell cell) {
        const maps::Piece* wall = document.decoration().at(DecorLayer::walls, cell);
        return wall != nullptr ? wall->name : "";
    };
    const std::string old = name_at(start);
    const std::string name = piece ? piece->name : "";
    for (std::vector<level::Cell> pending{start}; !pending.empty() && name != old;) {
        const level::Cell cell = pending.back();
        pending.pop_back();
        if (!grid.whole().contains(cell) || grid.tiles_at(cell).has(level::tiles::walls) ||
            name_at(cell) != old)
            continue;
        document.set_piece(DecorLayer::walls, cell,
                           piece ? std::optional{maps::Piece{name}} : std::nullopt);
        std::ranges::copy(level::neighbours_of(cell), std::back_inserter(pending));
    }
}

std::optional<level::Cell> piece_over(const maps::Decoration& decoration, DecorLayer layer,
                                      level::Cell cell, const PropBox& box_of) {
    if (decoration.at(layer, cell) != nullptr)
        return cell;
    std::optional<level::Cell> found;
    int least_area = INT_MAX;
    if (layer != DecorLayer::walls)
        for_each_piece(decoration[layer], paint::prop_cells_near(cell.box()),
                       [&](level::Cell other, const maps::Piece& piece) {
                           const Rect box = box_of(piece, other);
                           if (box.overlaps(cell.box()) && box.w * box.h < least_area) {
                               least_area = box.w * box.h;
                               found = other;
                           }
                       });
    return found;
}

} // namespace ledgehop::editor
