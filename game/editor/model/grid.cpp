#include "editor/model/grid.hpp"

#include "maps/inference.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::editor {

Grid::Grid(const level::StageMap& stage)
    : columns_{stage.columns()}, rows_{stage.rows()}, tiles_{stage.cells()},
      has_body_(tiles_.size()), body_count_{stage.enemies().size()} {
    for (const level::Placement& body : stage.enemies()) {
        bodies_[body.cell].push_back(body);
        has_body_[index_of(body.cell)] = 1;
    }
    for (std::size_t index = 0; index < tiles_.size(); ++index)
        if (has_body_[index] != 0 || tiles_[index] != level::tile::water)
            tiles_[index] = tiles_[index].without(level::tile::water);
    // A Tiled map can put water where none would spread.
    const std::vector<level::Tiles> spread = flooded();
    for (std::size_t index = 0; index < tiles_.size(); ++index)
        if (spread[index] != stage.cells()[index])
            tiles_[index] = stage.cells()[index];
}

level::Cell Grid::end_of_run(level::Cell cell, int step) const {
    const level::Tiles tiles = tiles_at(cell);
    const int edge = step < 0 ? 0 : columns_ - 1;
    for (level::Cell next = cell; cell.column != edge; cell = next) {
        next.column += step;
        if (tiles_at(next) != tiles || has_body(next))
            break;
    }
    return cell;
}

std::vector<level::Tiles> Grid::flooded() const {
    std::vector<level::Tiles> tiles = tiles_;
    maps::flood({tiles, columns_}, [this](level::Cell cell) { return has_body(cell); });
    return tiles;
}

level::StageMap Grid::stage() const {
    Bodies all;
    all.reserve(body_count_);
    for (const auto& [cell, bodies] : bodies_)
        all.insert(all.end(), bodies.begin(), bodies.end());
    return {columns_, flooded(), std::move(all)};
}

void Grid::swap(level::Cell cell, Bodies& bodies) {
    Bodies& here = bodies_[cell];
    body_count_ = body_count_ + bodies.size() - here.size();
    here.swap(bodies);
    for (level::Placement& body : here)
        body.cell = cell;
    has_body_[index_of(cell)] = here.empty() ? 0 : 1;
    if (here.empty())
        bodies_.erase(cell);
}

void Grid::reshape(Margins margins) {
    const level::CellRange after = margins.around(whole());
    const level::CellRange kept = overlap(whole(), after);
    std::vector<level::Tiles> tiles(level::index_in(after.columns(), {0, after.rows()}));
    for (level::Cell start = kept.first; start.row <= kept.last.row && kept.columns() > 0;
         ++start.row)
        std::copy_n(&tiles_[index_of(start)], kept.columns(),
                    &tiles[level::index_in(after.columns(), start - after.first)]);
    tiles_ = std::move(tiles);
    columns_ = after.columns();
    rows_ = after.rows();
    origin_ = origin_ - after.first;
    has_body_.assign(tiles_.size(), 0);
    body_count_ = 0;
    for (auto& [cell, bodies] : std::exchange(bodies_, {}))
        swap(cell - after.first, bodies);
}

} // namespace ledgehop::editor
