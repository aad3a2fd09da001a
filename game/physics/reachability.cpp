#include "physics/reachability.hpp"

#include <deque>

namespace ledgehop::physics {

Reachability::Reachability(const Terrain& terrain, level::Cell start, Below below,
                           level::Tiles sought)
    : columns_{terrain.columns()}, last_row_{terrain.rows() - (below == Below::open ? 0 : 1)},
      reached_(index_of({0, last_row_ + 1})) {
    reached_[index_of(start)] = true;
    for (std::deque<level::Cell> frontier{start}; !frontier.empty(); frontier.pop_front()) {
        if (!sought.empty() && terrain.has(frontier.front(), sought))
            break;
        for (const level::Cell next : level::neighbours_of(frontier.front())) {
            if (next.row < -1 || next.row > last_row_ ||
                terrain.has(next, level::tiles::walls.without(level::tile::brick)) ||
                contains(next))
                continue;
            reached_[index_of(next)] = true;
            frontier.push_back(next);
        }
    }
}

bool Reachability::contains(level::Cell cell) const {
    return cell.column >= 0 && cell.column < columns_ && cell.row >= -1 && cell.row <= last_row_ &&
           reached_[index_of(cell)];
}

std::size_t Reachability::index_of(level::Cell cell) const {
    const int index = (cell.row + 1) * columns_ + cell.column;
    return static_cast<std::size_t>(index);
}

} // namespace ledgehop::physics
