#include "maps/model/cell_writes.hpp"

#include "base/messages.hpp"
#include "maps/model/open_cells.hpp"

#include <algorithm>

namespace ledgehop::maps {
namespace {

bool is_large(Size size) {
    return size.w * size.h > 64;
}

} // namespace

std::uint32_t CellWrites::remember(Meaning meaning) {
    meanings_.push_back(std::move(meaning));
    return static_cast<std::uint32_t>(meanings_.size() - 1);
}

bool CellWrites::add(CellBox box, std::uint32_t meaning, base::Problems& problems, bool sunken) {
    const Meaning& what = meanings_[meaning];
    box = clip_ ? box.within(*clip_) : box;
    if (box.is_empty() || (what.tiles.empty() && !what.enemy))
        return !box.is_empty();
    if (writes_.empty())
        written_ = anchor_ = box;
    written_ = written_.joined(box);
    check_map_size(written_.columns, written_.rows, problems);

    const CellWrite write{
        {static_cast<int>(box.column - anchor_.column), static_cast<int>(box.row - anchor_.row)},
        {static_cast<int>(box.columns), static_cast<int>(box.rows)},
        meaning,
        sunken};
    has_terrain_ = has_terrain_ || is_terrain(write);
    // A run of terrain tiles takes one write.
    if (CellWrite* last = writes_.empty() ? nullptr : &writes_.back();
        is_terrain(write) && last != nullptr && last->meaning == meaning &&
        last->size.h == write.size.h &&
        write.cell == level::Cell{last->cell.column + last->size.w, last->cell.row})
        last->size.w += write.size.w;
    else
        writes_.push_back(write);
    return true;
}

CellBox CellWrites::pulled_in(CellBox cell) const {
    if (!clip_ || cell.within(clip_->grown(2)).is_empty())
        return cell;
    return {std::clamp(cell.column, clip_->column, clip_->column + clip_->columns - 1),
            std::clamp(cell.row, clip_->row, clip_->row + clip_->rows - 1), 1, 1};
}

level::Cell CellWrites::cell_in(CellBox area, const CellWrite& write) const {
    return {static_cast<int>(anchor_.column - area.column) + write.cell.column,
            static_cast<int>(anchor_.row - area.row) + write.cell.row};
}

bool CellWrites::is_terrain(const CellWrite& write) const {
    return meanings_[write.meaning].tiles.has(level::tiles::fillings);
}

bool CellWrites::rises(const CellWrite& write, const MapBuilder& map, CellBox area) const {
    const level::Cell cell = cell_in(area, write);
    if (!write.sunken || !map.at(cell).has(level::tiles::ground))
        return false;
    return cell.row == 0 ? !bounds_ : !map.at({cell.column, cell.row - 1}).has(level::tiles::walls);
}

CellBox CellWrites::cropped(const Legend& legend) const {
    CellBox area = written_;
    const int headroom = legend.settings.headroom.value_or(0);
    if (!area.is_empty())
        area = {area.column, area.row - headroom, area.columns, area.rows + headroom};
    for (const CellEntry& entry : legend.cells) {
        const CellBox cell{entry.column, entry.row, 1, 1};
        area = area.is_empty() ? cell : area.joined(cell);
    }
    return area;
}

void CellWrites::bring_spikes_into_the_open(MapBuilder& map, CellBox area) const {
    std::map<std::uint32_t, std::vector<level::Cell>> cells;
    std::int64_t left = max_cells; // Spikes may overlap without limit.
    for (const CellWrite& write : writes_) {
        if (meanings_[write.meaning].tiles != level::tiles::hazards)
            continue;
        left -= std::int64_t{write.size.w} * write.size.h;
        if (left < 0)
            break;
        const level::Cell first = cell_in(area, write);
        std::vector<level::Cell>& own = cells[write.meaning];
        level::for_each_cell({first, first + level::Cell{write.size.w - 1, write.size.h - 1}},
                             [&](level::Cell cell) { own.push_back(cell); });
    }
    for (const auto& [meaning, own] : cells)
        bring_out_spikes(own, sources_.contains(meaning) && sources_.at(meaning).is_line, map);
}

std::optional<level::Cell> CellWrites::out_of_wall(level::Cell cell, std::uint32_t meaning,
                                                   const level::Catalog& catalog,
                                                   MapBuilder& map) const {
    if (const auto source = sources_.find(meaning); source != sources_.end())
        if (const auto touched = nearest_open_cell(map, cell, map.range_of(source->second.touched)))
            return touched;
    const level::Cell below{cell.column, cell.row + 1};
    if (meanings_[meaning].tiles == level::tile::coin && catalog.index_of("box") &&
        nearest_open_cell(map, below, {below, below})) {
        map.replace_terrain(cell, parse_meaning("box", catalog));
        return std::nullopt;
    }
    constexpr level::Cell reach{2, 2};
    return nearest_open_cell(map, cell, {cell - reach, cell + reach}).value_or(cell);
}

level::Cell CellWrites::beside_other_coin(level::Cell cell, std::uint32_t meaning,
                                          const MapBuilder& map) const {
    const auto source = sources_.find(meaning);
    if (source == sources_.end())
        return cell;
    for (const level::Cell other : level::neighbours_of(cell))
        if (map.range_of(source->second.touched).contains(other) && map.whole().contains(other) &&
            map.at(other).empty())
            return other;
    return cell;
}

MapBuilder CellWrites::build(const Legend& legend, const level::Catalog& catalog,
                             base::Problems problems) {
    CellBox area = bounds_.value_or(cropped(legend));
    MapBuilder map = with_terrain(area, problems);
    const auto leaves_area = [&](const CellWrite& write) {
        return cell_in(area, write).row == 0 && rises(write, map, area);
    };
    if (std::ranges::any_of(writes_, leaves_area)) {
        area = {area.column, area.row - 1, area.columns, area.rows + 1};
        map = with_terrain(area, std::move(problems));
    }

    const bool moves_out = legend.settings.moves_out_of_walls.value_or(false);
    if (moves_out)
        bring_spikes_into_the_open(map, area);

    for (const CellWrite& write : writes_) {
        std::optional<level::Cell>& cell = final_cells_.emplace_back();
        if (is_terrain(write))
            continue;
        cell = cell_in(area, write);
        std::uint32_t meaning = write.meaning;
        if (rises(write, map, area)) {
            --cell->row;
            if (const auto raised = raised_.find(meaning); raised != raised_.end())
                meaning = raised->second;
        }
        if (moves_out && map.at(*cell).has(level::tiles::walls))
            cell = out_of_wall(*cell, write.meaning, catalog, map);
        else if (moves_out && map.at(*cell).has(level::tile::coin) &&
                 meanings_[meaning].tiles == level::tile::coin)
            cell = beside_other_coin(*cell, write.meaning, map);
        if (cell)
            map.put(*cell, meanings_[meaning]);
    }
    return map;
}

MapBuilder CellWrites::with_terrain(CellBox area, base::Problems problems) const {
    MapBuilder map{area.columns,
                   area.rows,
                   {CellNames::Notation::tiled, {}, area.column, area.row},
                   std::move(problems)};
    for (const CellWrite& write : writes_) {
        if (!is_terrain(write) || is_large(write.size))
            continue;
        const level::Cell first = cell_in(area, write);
        for (int row = 0; row < write.size.h; ++row)
            for (int column = 0; column < write.size.w; ++column)
                map.put({first.column + column, first.row + row}, meanings_[write.meaning]);
    }
    std::vector<level::Tiles> filled;
    for (const CellWrite& write : writes_) {
        const level::Tiles tiles = meanings_[write.meaning].tiles;
        if (is_terrain(write) && is_large(write.size) && std::ranges::count(filled, tiles) == 0)
            fill_large_boxes(map, filled.emplace_back(tiles), area);
    }
    return map;
}

/// Sweeps down the map counting the boxes over each cell, so that the time taken does not depend on
/// how much they overlap.
void CellWrites::fill_large_boxes(MapBuilder& map, level::Tiles terrain, CellBox area) const {
    struct Edge {
        std::size_t column;
        int change;
    };
    std::vector<std::vector<Edge>> edges_by_row(static_cast<std::size_t>(area.rows) + 1);
    for (const CellWrite& write : writes_) {
        if (!is_large(write.size) || meanings_[write.meaning].tiles != terrain)
            continue;
        const level::Cell first = cell_in(area, write);
        const auto left = static_cast<std::size_t>(first.column);
        for (const auto& [row, sign] : {std::pair{first.row, 1}, {first.row + write.size.h, -1}}) {
            std::vector<Edge>& edges = edges_by_row[static_cast<std::size_t>(row)];
            edges.insert(edges.end(),
                         {{left, sign}, {left + static_cast<std::size_t>(write.size.w), -sign}});
        }
    }

    const Meaning meaning{terrain, std::nullopt};
    std::vector<int> changes(static_cast<std::size_t>(area.columns) + 1);
    for (int row = 0; row < area.rows; ++row) {
        for (const Edge edge : edges_by_row[static_cast<std::size_t>(row)])
            changes[edge.column] += edge.change;
        for (int column = 0, boxes = 0; column < area.columns; ++column) {
            boxes += changes[static_cast<std::size_t>(column)];
            if (boxes > 0)
                map.put({column, row}, meaning);
        }
    }
}

} // namespace ledgehop::maps
