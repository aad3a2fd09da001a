#include "solver/search/distances.hpp"

#include "sim/tick/contacts.hpp"

#include <algorithm>
#include <deque>

namespace ledgehop::solver {
namespace {

/// One more than the whole tiles that a launch at that speed rises.
int reach_of(float speed, const level::PlayerTuning& tuning) {
    return 1 + static_cast<int>(
                   std::min(speed * speed / (2 * tuning.rise_gravity) / tile_size, 200.0F));
}

/// For entering a cell, with a `descent` of 1 from above or -1 from below.
int extra_cost_of(level::Tiles tiles, int descent) {
    if (tiles.has(level::tile::brick) && descent < 0)
        return 3;
    if (tiles.has(level::tiles::walls) || (tiles.has(level::tiles::slopes) && descent < 0))
        return 20;
    if (tiles.has(level::tiles::platforms) && descent > 0)
        return Distances::drop_cost;
    return tiles.has(level::tiles::hazards) ? 6 : 0;
}

int cost_of_step(level::Cell from, level::Cell to, int reach_from, Flying flying) {
    const bool is_costly = flying == Flying::costly;
    if (to.row == from.row)
        return reach_from > 0 ? 1 : is_costly ? 4 : 2;
    return to.row > from.row || reach_from > 1 ? 1 : is_costly ? 60 : 3;
}

} // namespace

Distances::Distances(const level::Level& level, std::vector<level::Cell> wins, DeviceHints hints,
                     Clock::duration allowance)
    : level_{level}, stage_{level.stage}, wins_{std::move(wins)}, hints_{std::move(hints)},
      time_left_{allowance}, distances_(index_of({0, stage_.rows()}), no_way),
      reach_{jump_reach()} {
    offer_wins();
}

void Distances::aim_at(const std::vector<level::Cell>& cells, Flying flying) {
    if (cells == aims_ && flying == flying_)
        return;
    flying_ = flying;
    aims_ = cells;
    for (; first_known_ < end_of_known_; ++first_known_)
        distances_[first_known_] = no_way;
    first_known_ = distances_.size();
    end_of_known_ = 0;
    queue_ = {};
    if (cells.empty())
        offer_wins();
    for (const level::Cell cell : cells)
        offer({cell.column, std::clamp(cell.row, -1, stage_.rows() - 1)}, 0);
}

void Distances::offer_wins() {
    for (const level::Cell cell : wins_)
        offer(cell, 0);
}

std::size_t Distances::index_of(level::Cell cell) const {
    const int index = (cell.row + 1) * stage_.columns() + cell.column;
    return static_cast<std::size_t>(index);
}

bool Distances::is_open(level::Cell cell) const {
    if (terrain_.has(cell, level::tiles::walls.without(level::tile::brick)))
        return hints_.walls_may_open && stage_.contains(cell);
    return cell.row >= -1 && cell.row < stage_.rows();
}

bool Distances::is_foothold(level::Cell cell) const {
    return terrain_.has({cell.column, cell.row + 1}, level::tiles::ground | level::tiles::shaped) ||
           terrain_.has(cell, level::tiles::shaped | level::tile::water) ||
           hints_.platforms.contains(cell);
}

/// For each cell, how many more tiles a jump that gets there could go.
std::vector<std::uint8_t> Distances::jump_reach() const {
    std::vector<std::uint8_t> reach(distances_.size());
    std::deque<level::Cell> frontier;
    const auto raise = [&](level::Cell cell, int tiles) {
        if (is_open(cell) && reach[index_of(cell)] < tiles) {
            reach[index_of(cell)] = static_cast<std::uint8_t>(tiles);
            frontier.push_back(cell);
        }
    };
    const level::PlayerTuning& tuning = level_.tuning.player;
    const level::PlayerOptions options = tuning.options.with(hints_.powers);
    const int reach_of_a_jump =
        std::min(reach_of(tuning.jump_speed, tuning) * (1 + options.air_jumps), 250);
    constexpr int reach_of_a_boost = 3; // tiles: a hook or a vine is caught from below
    for (const level::Cell boost : hints_.boosts)
        for (int below = 0; below <= reach_of_a_boost && is_open({boost.column, boost.row + below});
             ++below)
            raise({boost.column, boost.row + below}, 1 + reach_of(sim::spring_speed, tuning));
    const auto is_beside_wall = [&](level::Cell cell) {
        return terrain_.has({cell.column - 1, cell.row}, level::tiles::walls) ||
               terrain_.has({cell.column + 1, cell.row}, level::tiles::walls);
    };
    for (const level::Cell spring : stage_.find(level::tiles::springs))
        raise(spring, 1 + reach_of(sim::spring_speed, tuning));
    for (const level::Placement& enemy : stage_.enemies())
        if (level_.catalog.at(enemy.kind).body.stompable)
            raise(enemy.cell, reach_of_a_jump);
    for (int row = -1; row < stage_.rows(); ++row)
        for (int column = 0; column < stage_.columns(); ++column)
            if ((is_foothold({column, row}) ||
                 (options.wall_jump && is_beside_wall({column, row}))) &&
                !terrain_.has({column, row}, level::tiles::hazards))
                raise({column, row}, reach_of_a_jump);
    for (; !frontier.empty(); frontier.pop_front()) {
        const level::Cell from = frontier.front();
        for (const level::Cell next : level::neighbours_of(from))
            if (next.row <= from.row)
                raise(next, reach[index_of(from)] - 1);
    }
    return reach;
}

std::int32_t Distances::from(level::Cell cell) {
    const std::int32_t& distance = distances_[index_of(cell)];
    while (!queue_.empty() && queue_.top().first < distance && time_left_ > Clock::duration{} &&
           is_open(cell)) {
        const Clock::time_point start = Clock::now();
        for (int steps = 0; steps < 512 && !queue_.empty(); ++steps)
            spread_once();
        time_left_ -= Clock::now() - start;
    }
    return distance;
}

void Distances::offer(level::Cell cell, std::int32_t distance) {
    if (distance < distances_[index_of(cell)]) {
        distances_[index_of(cell)] = distance;
        first_known_ = std::min(first_known_, index_of(cell));
        end_of_known_ = std::max(end_of_known_, index_of(cell) + 1);
        queue_.emplace(distance, cell);
    }
}

void Distances::spread_once() {
    const auto [distance, to] = queue_.top();
    queue_.pop();
    if (distance != distances_[index_of(to)])
        return;
    const level::Tiles here = terrain_.at(to);
    for (const level::Cell from : level::neighbours_of(to))
        if (is_open(from))
            offer(from, distance + extra_cost_of(here, to.row - from.row) +
                            cost_of_step(from, to, reach_[index_of(from)], flying_));
    for (auto [way, end] = hints_.entrances.equal_range(to); way != end; ++way)
        offer(way->second, distance + 1);
}

} // namespace ledgehop::solver
