#include "editor/model/hills.hpp"

#include <algorithm>
#include <numeric>

namespace ledgehop::editor {
namespace {

/// Makes the cell a slope, and all below it solid, down to the ground.
void raise_column(Document& document, level::Cell top, level::Tiles slope) {
    const Grid& grid = document.grid();
    std::vector<std::pair<level::Tiles, Bodies>> buried;
    for (level::Cell cell = top; grid.whole().contains(cell); ++cell.row) {
        const level::Tiles here = grid.tiles_at(cell);
        if (cell != top && here.has(level::tiles::walls))
            break;
        if (const level::Tiles items = here.without(level::tiles::fillings);
            !items.empty() || grid.has_body(cell))
            buried.emplace_back(items, grid.bodies_at(cell));
        document.set(cell, cell == top ? slope : level::tile::solid);
    }
    for (level::Cell cell = top - level::Cell{0, 1}; cell.row >= 0 && !buried.empty(); --cell.row) {
        if (grid.has_body(cell) || !grid.tiles_at(cell).without(level::tile::water).empty())
            continue;
        document.set(cell, buried.back().first, buried.back().second);
        buried.pop_back();
    }
}

/// As evenly as it can, and no steeper than 45°. A ramp within one row is of `level_slope`.
void draw_ramp(Document& document, level::Cell from, level::Cell to, level::Tiles level_slope) {
    const level::Cell foot = from.row >= to.row ? from : to;
    const level::Cell crest = from.row >= to.row ? to : from;
    const int columns = std::abs(crest.column - foot.column) + 1;
    const int rows = std::min(foot.row - crest.row + 1, columns);
    const Facing uphill = crest.column < foot.column ? Facing::left : Facing::right;
    const level::Tiles slope = rows == 1 ? level_slope : level::slope_facing(uphill);
    for (int step = 0; step < columns; ++step)
        raise_column(document, foot + level::Cell{step * uphill, -(step * rows / columns)}, slope);
}

/// Remembers the top of the pointer's way.
class HillDrawer {
public:
    HillDrawer(Document& document, level::Tiles slope) : document_{document}, slope_{slope} {}

    void operator()(level::Cell first, level::Cell last) {
        if (first == last) {
            summit_ = {first, first};
            return paint(document_, first, {{slope_, std::nullopt}});
        }
        if (last.row < summit_.first.row)
            summit_.first = last;
        if (last.row <= summit_.first.row)
            summit_.last = last;
        const level::Cell from = above_ground(first);
        const level::Cell to = above_ground(last);
        const level::Cell peak{std::midpoint(summit_.first.column, summit_.last.column),
                               std::max(summit_.first.row, 0)};
        const Facing way = to.column < from.column ? Facing::left : Facing::right;
        if (peak.row >= std::min(from.row, to.row) || (peak.column - from.column) * way <= 0 ||
            (to.column - peak.column) * way <= 1)
            return draw_ramp(document_, from, to, slope_);

        // Both sides must reach the same height.
        const level::Cell after_peak = peak + level::Cell{1 * way, 0};
        const int top = std::max({peak.row, from.row - std::abs(peak.column - from.column),
                                  to.row - std::abs(to.column - after_peak.column)});
        draw_ramp(document_, from, {peak.column, top}, level::slope_facing(way));
        draw_ramp(document_, to, {after_peak.column, top},
                  level::slope_facing(way == Facing::left ? Facing::right : Facing::left));
    }

private:
    /// Pointing at the ground means building on it.
    [[nodiscard]] level::Cell above_ground(level::Cell cell) const {
        const Grid& grid = document_.grid();
        cell = {std::clamp(cell.column, 0, grid.whole().last.column),
                std::clamp(cell.row, 0, grid.whole().last.row)};
        const level::Cell above = cell - level::Cell{0, 1};
        return cell.row > 0 && grid.tiles_at(cell).has(level::tiles::walls) &&
                       !grid.tiles_at(above).has(level::tiles::walls)
                   ? above
                   : cell;
    }

    Document& document_;
    level::Tiles slope_;
    level::CellRange summit_; ///< The first and the last cell visited in the highest row.
};

} // namespace

std::unique_ptr<Gesture> draw_hill(Document& document, level::Tiles slope) {
    return drag_out(document, HillDrawer{document, slope});
}

} // namespace ledgehop::editor
