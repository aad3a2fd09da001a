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
    if (name == old)
        return;
    const level::CellRange whole = grid.whole();
    const auto index_of = [&](level::Cell cell) {
        return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(whole.columns()) +
               static_cast<std::size_t>(cell.column);
    };
    std::vector<bool> is_seen(index_of(whole.last) + 1);
    std::vector<level::Cell> filled;
    const auto visit = [&](level::Cell cell) {
        if (!whole.contains(cell) || is_seen[index_of(cell)])
            return;
        is_seen[index_of(cell)] = true;
        if (!grid.tiles_at(cell).has(level::tiles::walls) && name_at(cell) == old)
            filled.push_back(cell);
    };
    visit(start);
    // One cell past the limit is enough for the document to refuse the fill.
    for (std::size_t next = 0;
         next < filled.size() && filled.size() <= maps::Decoration::most_pieces; ++next)
        std::ranges::for_each(level::neighbours_of(filled[next]), visit);
    std::ranges::sort(filled); // The layer's tree takes cells much faster in their order.
    for (const level::Cell cell : filled)
        document.set_piece(DecorLayer::walls, cell,
                           piece ? std::optional{maps::Piece{name}} : std::nullopt);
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
