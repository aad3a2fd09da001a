#include "editor/model/clip.hpp"

#include "editor/model/bodies.hpp"

#include <algorithm>

namespace ledgehop::editor {

std::vector<maps::DecorLayer> layers_with(Layer layer, level::CellRange range) {
    if (layer)
        return {*layer};
    if (range.first == range.last)
        return {};
    return {maps::decor_layers.begin(), maps::decor_layers.end()};
}

Clip clip_of(const Document& document, level::CellRange range, Layer layer) {
    const Grid& grid = document.grid();
    std::vector<level::Tiles> cells;
    Bodies bodies;
    for_each_cell(range, [&](level::Cell cell) {
        cells.push_back(layer ? level::Tiles{} : grid.tiles_at(cell));
        if (!layer)
            for (const level::Placement& body : grid.bodies_at(cell))
                bodies.emplace_back(body).cell = cell - range.first;
    });
    Clip clip{{range.columns(), std::move(cells), std::move(bodies)}, {}, !layer};
    for (const maps::DecorLayer each : layers_with(layer, range))
        for_each_piece(document.decoration()[each], range,
                       [&](level::Cell cell, const maps::Piece& piece) {
                           clip.decoration[each].emplace(cell - range.first, piece);
                       });
    return clip;
}

level::Tiles mirrored(level::Tiles tiles) {
    const level::Tiles slope = tiles & level::tiles::slopes;
    return slope.empty() ? tiles : tiles.without(slope) | level::tiles::slopes.without(slope);
}

Clip mirrored(const Clip& clip, const level::Catalog& catalog) {
    const level::StageMap& stage = clip.stage;
    const auto opposite = [&](level::Cell cell) {
        return level::Cell{stage.columns() - 1 - cell.column, cell.row};
    };
    std::vector<level::Tiles> cells;
    level::for_each_cell(stage, stage.bounds(), [&](level::Cell cell) {
        cells.push_back(mirrored(stage.at(opposite(cell))));
    });
    Bodies bodies;
    for (const level::Placement& body : stage.enemies())
        bodies.emplace_back(mirrored(body, catalog)).cell = opposite(body.cell);
    Clip turned{{stage.columns(), std::move(cells), std::move(bodies)}, {}, clip.has_stage};
    for (const maps::DecorLayer layer : maps::decor_layers)
        for (const auto& [cell, piece] : clip.decoration[layer])
            turned.decoration[layer][opposite(cell)] = {
                piece.name, layer != maps::DecorLayer::walls && !piece.is_mirrored};
    return turned;
}

void put_clip(Document& document, const Clip& clip, level::Cell top_left) {
    const level::StageMap& stage = clip.stage;
    const level::Tiles left_out =
        stage.start() && document.stage()->start() ? level::tile::player : level::Tiles{};
    auto next = stage.enemies().begin();
    level::for_each_cell(stage, stage.bounds(), [&](level::Cell cell) {
        Bodies bodies;
        for (; next != stage.enemies().end() && next->cell == cell; ++next)
            bodies.push_back(*next);
        const level::Tiles tiles = stage.at(cell).without(left_out);
        if (document.grid().whole().contains(top_left + cell) && !(tiles.empty() && bodies.empty()))
            document.set(top_left + cell, tiles, bodies);
    });
    for (const maps::DecorLayer layer : maps::decor_layers)
        for (const auto& [cell, piece] : clip.decoration[layer])
            if (document.grid().whole().contains(top_left + cell))
                document.set_piece(layer, top_left + cell, piece);
}

level::CellRange paste(Document& document, const Clip& clip, level::Cell top_left,
                       bool pastes_air) {
    const level::Cell reach{clip.stage.columns() - 1, clip.stage.rows() - 1};
    const level::Cell beyond = top_left + reach - document.grid().whole().last;
    const Margins growth{std::max(-top_left.column, 0), std::max(-top_left.row, 0),
                         std::max(beyond.column, 0), std::max(beyond.row, 0)};
    document.resize(growth);
    const level::Cell first = top_left + level::Cell{growth.left, growth.top};
    const level::CellRange covered{first, first + reach};
    // The map keeps its start, unless the clip brings one.
    const level::Tiles kept =
        clip.stage.start() ? level::Tiles{} : level::Tiles{level::tile::player};
    if (pastes_air && clip.has_stage)
        for_each_cell(covered, [&](level::Cell cell) {
            document.set(cell, document.grid().tiles_at(cell) & kept);
        });
    put_clip(document, clip, first);
    return covered;
}

} // namespace ledgehop::editor
