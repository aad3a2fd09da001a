#include "physics/reachability.hpp"

#include <ledgehop/body.hpp>

#include <algorithm>
#include <deque>

namespace ledgehop::physics {
namespace {

bool may_pass_walls(const level::Level& level) {
    // Contacts are judged along a straight line, while the mover goes round the corner. At over a
    // tile a tick, that line could reach through a wall.
    const level::PlayerTuning& tuning = level.tuning.player;
    const float swimming = level.stage.tiles_used().has(level::tile::water) ? tuning.swim_speed : 0;
    const float pixels_a_tick =
        std::max(tuning.max_speed, swimming) * dt + static_cast<float>(tuning.corner_nudge);
    return pixels_a_tick >= tile_size ||
           level::places_any(level.stage, level.catalog, level::opens_ways);
}

} // namespace

Reachability::Reachability(const level::Level& level, level::Tiles sought)
    : columns_{level.stage.columns()}, rows_{level.stage.rows()} {
    if (level.stage.start() && !may_pass_walls(level))
        flood(level.stage, *level.stage.start(), sought);
}

void Reachability::flood(const level::StageMap& stage, level::Cell start, level::Tiles sought) {
    reached_.resize(index_of({0, rows_ + 1}));
    reached_[index_of(start)] = true;
    for (std::deque<level::Cell> frontier{start}; !frontier.empty(); frontier.pop_front()) {
        if (!sought.empty() && stage.has(frontier.front(), sought))
            break;
        for (const level::Cell next : level::neighbours_of(frontier.front())) {
            if (next.row < -1 || next.row > rows_ ||
                stage.has(next, level::tiles::walls.without(level::tile::brick)) ||
                is_reached(next))
                continue;
            reached_[index_of(next)] = true;
            frontier.push_back(next);
        }
    }
}

bool Reachability::is_walled_off(level::Cell cell) const {
    // A thing that lies within a solid can be grazed from beside it, as the player rounds a corner.
    return !reached_.empty() && !is_reached(cell) &&
           std::ranges::none_of(level::neighbours_of(cell),
                                [&](level::Cell beside) { return is_reached(beside); });
}

bool Reachability::is_reached(level::Cell cell) const {
    return cell.column >= 0 && cell.column < columns_ && cell.row >= -1 && cell.row <= rows_ &&
           reached_[index_of(cell)];
}

std::size_t Reachability::index_of(level::Cell cell) const {
    const int index = (cell.row + 1) * columns_ + cell.column;
    return static_cast<std::size_t>(index);
}

} // namespace ledgehop::physics
