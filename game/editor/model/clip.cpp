#include "editor/model/clip.hpp"

#include "editor/model/bodies.hpp"

#include <algorithm>

namespace ledgehop::editor {

Clip clip_of(const Grid& grid, level::CellRange range) {
    std::vector<level::Tiles> cells;
    Bodies bodies;
    for_each_cell(range, [&](level::Cell cell) {
        cells.push_back(grid.tiles_at(cell));
        for (const level::Placement& body : grid.bodies_at(cell))
            bodies.emplace_back(body).cell = cell - range.first;
    });
    return {range.columns(), std::move(cells), std::move(bodies)};
}

level::Tiles mirrored(level::Tiles tiles) {
    const level::Tiles slope = tiles & level::tiles::slopes;
    return slope.empty() ? tiles : tiles.without(slope) | level::tiles::slopes.without(slope);
}

Clip mirrored(const Clip& clip, const level::Catalog& catalog) {
    const auto opposite = [&](level::Cell cell) {
        return level::Cell{clip.columns() - 1 - cell.column, cell.row};
    };
    std::vector<level::Tiles> cells;
    level::for_each_cell(clip, clip.bounds(), [&](level::Cell cell) {
        cells.push_back(mirrored(clip.at(opposite(cell))));
    });
    Bodies bodies;
    for (const level::Placement& body : clip.enemies())
        bodies.emplace_back(mirrored(body, catalog)).cell = opposite(body.cell);
    return {clip.columns(), std::move(cells), std::move(bodies)};
}

void put_clip(Document& document, const Clip& clip, level::Cell top_left) {
    const level::Tiles left_out =
        clip.start() && document.stage()->start() ? level::tile::player : level::Tiles{};
    auto next = clip.enemies().begin();
    level::for_each_cell(clip, clip.bounds(), [&](level::Cell cell) {
        Bodies bodies;
        for (; next != clip.enemies().end() && next->cell == cell; ++next)
            bodies.push_back(*next);
        const level::Tiles tiles = clip.at(cell).without(left_out);
        if (document.grid().whole().contains(top_left + cell) && !(tiles.empty() && bodies.empty()))
            document.set(top_left + cell, tiles, bodies);
    });
}

level::CellRange paste(Document& document, const Clip& clip, level::Cell top_left,
                       bool pastes_air) {
    const level::Cell reach{clip.columns() - 1, clip.rows() - 1};
    const level::Cell beyond = top_left + reach - document.grid().whole().last;
    const Margins growth{std::max(-top_left.column, 0), std::max(-top_left.row, 0),
                         std::max(beyond.column, 0), std::max(beyond.row, 0)};
    document.resize(growth);
    const level::Cell first = top_left + level::Cell{growth.left, growth.top};
    const level::CellRange covered{first, first + reach};
    // The map keeps its start, unless the clip brings one.
    const level::Tiles kept = clip.start() ? level::Tiles{} : level::Tiles{level::tile::player};
    if (pastes_air)
        for_each_cell(covered, [&](level::Cell cell) {
            document.set(cell, document.grid().tiles_at(cell) & kept);
        });
    put_clip(document, clip, first);
    return covered;
}

} // namespace ledgehop::editor
