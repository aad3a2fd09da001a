#include "formats/map_file.hpp"

#include "formats/limits.hpp"
#include "sim/rules.hpp"
#include "sim/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace ledgehop::formats {
namespace {

namespace thing = sim::thing;

sim::Things with_strongest_terrain(sim::Things things) {
    if ((things & thing::solid) != 0)
        return things & ~(thing::platform | thing::spike);
    return (things & thing::platform) != 0 ? things & ~thing::spike : things;
}

} // namespace

void check_map_size(std::int64_t columns, std::int64_t rows, Problems& problems) {
    if (columns > max_columns)
        problems.fail("", "has more than the limit of 65,536 columns");
    if (rows > max_rows)
        problems.fail("", "has more than the limit of 4,096 rows");
    if (columns * rows > max_cells)
        problems.fail("",
                      fmt::format("has more than the limit of 16 million cells: at least {} x {}",
                                  columns, rows));
}

MapBuilder::MapBuilder(std::int64_t columns, std::int64_t rows, CellNames names, Problems problems)
    : map_{{}, std::move(names), std::move(problems), {}} {
    if (columns <= 0 || rows <= 0)
        map_.problems.fail("", "is empty: it has no cells");
    check_map_size(columns, rows, map_.problems);
    columns_ = static_cast<int>(columns);
    cells_.resize(static_cast<std::size_t>(columns * rows));
}

void MapBuilder::put(sim::Cell cell, const Meaning& meaning) {
    const int index = cell.row * columns_ + cell.column;
    sim::Things& present = cells_.at(static_cast<std::size_t>(index));
    if (meaning.enemy || (meaning.things & ~thing::terrain) != 0)
        note_sharing(cell, present);
    present = with_strongest_terrain(present | meaning.things);
    if (!meaning.enemy)
        return;
    if (enemies_.size() == sim::max_enemies)
        map_.problems.fail(map_.name_of(cell),
                           "the map has more than the limit of 100,000 enemies");
    first_enemy_.emplace(cell, enemies_.size());
    enemies_.push_back(*meaning.enemy);
    enemies_.back().cell = cell;
}

void MapBuilder::note_sharing(sim::Cell cell, sim::Things present) {
    if (const auto enemy = first_enemy_.find(cell); enemy != first_enemy_.end())
        map_.first_in_cell.emplace(cell, enemies_[enemy->second].kind);
    for (const sim::Word& word : sim::map_words)
        if ((word.things & present & ~thing::terrain) != 0)
            map_.first_in_cell.emplace(cell, word.name);
}

MapFile MapBuilder::finish() && {
    map_.stage = sim::Stage{columns_, std::move(cells_), std::move(enemies_)};
    return std::move(map_);
}

} // namespace ledgehop::formats
