#include "sim/enclosure.hpp"

#include <deque>

namespace ledgehop::sim {

Enclosure::Enclosure(const Terrain& terrain, Cell start, Below below)
    : columns_{terrain.columns()}, last_row_{terrain.rows() - (below == Below::open ? 0 : 1)},
      reached_(index_of({0, last_row_ + 1})) {
    reached_[index_of(start)] = true;
    for (std::deque<Cell> frontier{start}; !frontier.empty(); frontier.pop_front()) {
        for (const Cell next : neighbours_of(frontier.front())) {
            if (next.row < -1 || next.row > last_row_ || terrain.has(next, tiles::walls) ||
                contains(next))
                continue;
            reached_[index_of(next)] = true;
            frontier.push_back(next);
        }
    }
}

bool Enclosure::contains(Cell cell) const {
    return cell.column >= 0 && cell.column < columns_ && cell.row >= -1 && cell.row <= last_row_ &&
           reached_[index_of(cell)];
}

std::size_t Enclosure::index_of(Cell cell) const {
    const int index = (cell.row + 1) * columns_ + cell.column;
    return static_cast<std::size_t>(index);
}

} // namespace ledgehop::sim
