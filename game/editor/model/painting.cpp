#include "editor/model/painting.hpp"

#include <cstdlib>
#include <utility>

namespace ledgehop::editor {
namespace {

void put(Document& document, level::Cell cell, const Brush& brush) {
    const level::Tiles tiles = brush.meaning.tiles;
    const std::optional<level::Placement>& body = brush.meaning.enemy;
    const Grid& grid = document.grid();
    const level::Tiles here = grid.tiles_at(cell);
    if (!brush.adds && !body) {
        const bool has_item =
            grid.has_body(cell) || (!here.empty() && !here.has(level::tiles::walls));
        if (tiles != level::tile::water || !has_item)
            document.set(cell, tiles);
        return;
    }
    Bodies bodies = grid.bodies_at(cell);
    // A body of the brush's kind stays, with the parameters that it has been given.
    if (body && std::ranges::count(bodies, body->kind, &level::Placement::kind) > 0)
        return;
    if (!brush.adds)
        return document.set(cell, {}, {*body});
    if (body)
        bodies.push_back(*body);
    const level::Tiles displaced =
        tiles.has(level::tiles::terrain) ? level::tiles::terrain : level::Tiles{};
    document.set(cell, here.without(displaced) | tiles, bodies);
}

bool is_plain_water(const level::StageMap& stage, level::Cell cell) {
    return stage.at(cell) == level::tile::water &&
           !std::ranges::binary_search(stage.enemies(), cell, {}, &level::Placement::cell);
}

} // namespace

bool moves_a_tile(const Brush& brush) {
    return brush.meaning.tiles == level::tile::player ||
           (brush.meaning.tiles == level::tiles::goals && !brush.adds);
}

void paint(Document& document, level::Cell cell, const Brush& brush) {
    const Grid& grid = document.grid();
    if (!grid.whole().contains(cell))
        return;
    if (moves_a_tile(brush)) {
        const level::Tiles tile = brush.meaning.tiles;
        const std::shared_ptr<const level::StageMap> before = document.stage();
        std::vector<level::Cell> others = before->find(tile);
        if (tile != level::tile::player && !others.empty())
            others = {std::ranges::min(others, {}, [&](level::Cell other) {
                return std::abs(other.column - cell.column) + std::abs(other.row - cell.row);
            })};
        for (const level::Cell other : others) {
            if (other == cell)
                continue;
            if (grid.tiles_at(other) == tile && !grid.has_body(other))
                erase(document, {other, other}, *before);
            else
                document.set(other, grid.tiles_at(other).without(tile), grid.bodies_at(other));
        }
    }
    put(document, cell, brush);
}

void paint(Document& document, level::CellRange range, const Brush& brush) {
    if (moves_a_tile(brush))
        return paint(document, range.last, brush);
    for_each_cell(overlap(range, document.grid().whole()),
                  [&](level::Cell cell) { put(document, cell, brush); });
}

void fill(Document& document, level::Cell start, const Brush& brush) {
    const Grid& grid = document.grid();
    level::CellRange room = grid.whole();
    if (!room.contains(start))
        return;
    const level::Tiles old = grid.tiles_at(start);
    const auto is_unfilled = [&](level::Cell cell) {
        return room.contains(cell) && grid.tiles_at(cell) == old && !grid.has_body(cell);
    };
    const bool spreads = is_unfilled(start) && !moves_a_tile(brush);
    paint(document, start, brush);
    if (!spreads || is_unfilled(start))
        return;
    if (brush.meaning.tiles == level::tile::water)
        room.first.row = start.row;
    const std::array<level::Cell, 4> around = level::neighbours_of(start);
    // A row at a time, which is how the cells lie in memory.
    for (std::vector<level::Cell> seeds{around.begin(), around.end()}; !seeds.empty();) {
        const level::Cell seed = seeds.back();
        seeds.pop_back();
        if (!is_unfilled(seed))
            continue;
        const level::CellRange run{grid.end_of_run(seed, -1), grid.end_of_run(seed, 1)};
        paint(document, run, brush);
        for (const int row : {seed.row - 1, seed.row + 1})
            for (level::Cell cell{run.first.column, row};
                 room.contains(cell) && cell.column <= run.last.column; ++cell.column)
                if (is_unfilled(cell))
                    cell = seeds.emplace_back(grid.end_of_run(cell, 1));
    }
}

void erase(Document& document, level::CellRange range, const level::StageMap& before) {
    range = overlap(range, document.grid().whole());
    level::Tiles kept = level::tile::water;
    for_each_cell(range, [&](level::Cell cell) {
        if (is_plain_water(before, cell))
            kept = {};
    });
    for_each_cell(range, [&](level::Cell cell) { document.set(cell, before.at(cell) & kept); });
}

void resize_to(Document& document, int columns, int rows) {
    const Grid& grid = document.grid();
    const int old_columns = grid.whole().columns();
    document.resize({0, rows - grid.whole().rows(), columns - old_columns, 0});
    level::for_each_cell({{old_columns, 0}, grid.whole().last}, [&](level::Cell cell) {
        document.set(cell, grid.tiles_at({old_columns - 1, cell.row}) & level::tile::solid);
    });
}

std::vector<level::Cell> cells_between(level::Cell from, level::Cell to) {
    const std::int64_t across = std::abs(to.column - from.column);
    const std::int64_t down = std::abs(to.row - from.row);
    std::vector<level::Cell> cells{from};
    for (level::Cell cell = from; cell != to; cells.push_back(cell)) {
        // Whichever border the line between their centres crosses first.
        if ((1 + 2 * std::abs(cell.column - from.column)) * down <
            (1 + 2 * std::abs(cell.row - from.row)) * across)
            cell.column += to.column > from.column ? 1 : -1;
        else
            cell.row += to.row > from.row ? 1 : -1;
    }
    return cells;
}

std::optional<maps::Meaning> meaning_in(const Grid& grid, level::Cell cell) {
    if (!grid.whole().contains(cell))
        return std::nullopt;
    if (grid.has_body(cell))
        return maps::Meaning{{}, grid.bodies_at(cell).back()};
    const level::Tiles here = grid.tiles_at(cell);
    for (const level::Tiles layer :
         {here.without(level::tiles::fillings), here.without(level::tile::water), here})
        if (!layer.empty())
            return maps::Meaning{level::Tiles{layer.front()}, std::nullopt};
    return std::nullopt;
}

} // namespace ledgehop::editor
