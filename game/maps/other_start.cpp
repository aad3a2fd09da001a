#include "maps/other_start.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"

namespace ledgehop::maps {

void move_start(MapFile& map, std::string_view cell) {
    const level::StageMap& stage = map.stage;
    const std::optional<level::Cell> start = map.name_of.parse(cell);
    if (!start || !stage.contains(*start))
        map.problems.fail(
            "", tr("has no cell {} to start from. Give ACROSS,DOWN, from {},{} at the top "
                   "left to {},{}; or for a spreadsheet, a cell such as C7",
                   base::quote(cell), map.name_of.first_column, map.name_of.first_row,
                   map.name_of.first_column + stage.columns() - 1,
                   map.name_of.first_row + stage.rows() - 1));
    if (stage.has(*start, level::tiles::walls))
        map.problems.fail(map.name_of(*start), tr("is a wall, so the player cannot start there"));
    map.stage = stage.started_at(*start);
}

} // namespace ledgehop::maps
