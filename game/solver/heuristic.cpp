#include "solver/heuristic.hpp"

#include "sim/contacts.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <queue>

namespace ledgehop::solver {
namespace {

constexpr std::int32_t no_way = 1 << 29;

/// One more than the whole tiles that a launch at that speed rises.
int reach_of(float speed, const level::PlayerTuning& tuning) {
    return 1 + static_cast<int>(
                   std::min(speed * speed / (2 * tuning.rise_gravity) / tile_size, 200.0F));
}

int tiles_between(Point a, Point b) {
    return (std::abs(a.x - b.x) + std::abs(a.y - b.y)) / tile_size;
}

/// Open air that no jump reaches is dear, so that the way leads over ledges and not straight up.
int cost_of_step(level::Cell from, level::Cell to, int reach_from) {
    if (to.row == from.row)
        return reach_from > 0 ? 1 : 4;
    return to.row > from.row || reach_from > 1 ? 1 : 60;
}

} // namespace

Guardians find_guardians(const sim::World& world, const level::Catalog& catalog) {
    const auto away = [&](const Body& body) {
        return tiles_between(body.box.center(), world.player.body.box.center());
    };
    Guardians found;
    for (std::size_t kind = 0; kind < world.herds.size(); ++kind) {
        if (!catalog.kinds[kind].clears_stage)
            continue;
        for (const Body& body : world.herds[kind].bodies) {
            found.health += body.health;
            if (found.nearest == nullptr || away(body) < away(*found.nearest))
                found.nearest = &body;
        }
    }
    return found;
}

Heuristic::Heuristic(const level::Level& level, Clock::time_point deadline)
    : level_{level}, stage_{level.stage}, distances_(index_of({0, stage_.rows()}), no_way) {
    std::vector<level::Cell> targets = stage_.find(level::tiles::goals);
    for (const level::Placement& enemy : stage_.enemies())
        if (level::is_guardian(enemy, level.catalog))
            targets.push_back(enemy.cell);
    spread_from(targets, deadline);
}

std::size_t Heuristic::index_of(level::Cell cell) const {
    const int index = (cell.row + 1) * stage_.columns() + cell.column;
    return static_cast<std::size_t>(index);
}

bool Heuristic::is_open(level::Cell cell) const {
    return cell.row >= -1 && cell.row < stage_.rows() && !terrain_.has(cell, level::tiles::walls);
}

/// For each cell, how many more tiles a jump that gets there could go.
std::vector<std::uint8_t> Heuristic::jump_reach() const {
    std::vector<std::uint8_t> reach(distances_.size());
    std::deque<level::Cell> frontier;
    const auto raise = [&](level::Cell cell, int tiles) {
        if (is_open(cell) && reach[index_of(cell)] < tiles) {
            reach[index_of(cell)] = static_cast<std::uint8_t>(tiles);
            frontier.push_back(cell);
        }
    };
    const level::PlayerTuning& tuning = level_.tuning.player;
    const int reach_of_a_jump = reach_of(tuning.jump_speed, tuning);
    for (const level::Cell spring : stage_.find(level::tiles::springs))
        raise(spring, 1 + reach_of(sim::spring_speed, tuning));
    for (const level::Placement& enemy : stage_.enemies())
        if (level_.catalog.at(enemy.kind).body.stompable)
            raise(enemy.cell, reach_of_a_jump);
    for (int row = -1; row < stage_.rows(); ++row)
        for (int column = 0; column < stage_.columns(); ++column)
            if (terrain_.has({column, row + 1}, level::tiles::ground) &&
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

void Heuristic::spread_from(const std::vector<level::Cell>& targets, Clock::time_point deadline) {
    const std::vector<std::uint8_t> reach = jump_reach();
    using Entry = std::pair<std::int32_t, level::Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto offer = [&](level::Cell cell, std::int32_t distance) {
        if (distance < distances_[index_of(cell)]) {
            distances_[index_of(cell)] = distance;
            queue.emplace(distance, cell);
        }
    };
    for (const level::Cell target : targets)
        offer(target, 0);

    for (unsigned steps = 1; !queue.empty() && (steps % 4096 != 0 || Clock::now() < deadline);
         ++steps) {
        const auto [distance, to] = queue.top();
        queue.pop();
        if (distance != distances_[index_of(to)])
            continue;
        const int toll = terrain_.has(to, level::tiles::hazards) ? 6 : 0;
        for (const level::Cell from : level::neighbours_of(to))
            if (is_open(from) && (to.row <= from.row || !terrain_.has(to, level::tiles::platforms)))
                offer(from, distance + toll + cost_of_step(from, to, reach[index_of(from)]));
    }
}

level::Cell Heuristic::cell_of(const sim::World& world) const {
    const level::Cell cell = level::cell_of(world.player.body.box.center());
    return {cell.column, std::clamp(cell.row, -1, stage_.rows() - 1)};
}

std::int64_t Heuristic::distance(level::Cell cell) const {
    const std::int32_t known = distances_[index_of(cell)];
    if (known < no_way)
        return known;
    // With no way in sight, the further from the start the better.
    return no_way -
           tiles_between(cell.box().center(), stage_.start().value_or(cell).box().center());
}

/// Whether the way on from a cell in the air can be flown without gaining height.
bool Heuristic::can_glide_from(level::Cell cell) const {
    for (int step = 0; step < 6 && distance(cell) > 0 && !is_foothold(cell); ++step) {
        level::Cell best = cell;
        for (const level::Cell next : level::neighbours_of(cell))
            if (is_open(next) && (distance(next) < distance(best) ||
                                  (distance(next) == distance(best) && best.row < cell.row)))
                best = next;
        if (best.row < cell.row)
            return false;
        cell = best;
    }
    return true;
}

bool Heuristic::is_foothold(level::Cell cell) const {
    return terrain_.has({cell.column, cell.row + 1}, level::tiles::ground) ||
           cell.row + 1 == stage_.rows();
}

/// A player in the air is as good as the top of its arc if that leads somewhere, and otherwise only
/// as good as the ground below. Without this, every jump that falls short would look like progress.
std::int64_t Heuristic::prospect(const sim::World& world) const {
    const Body& body = world.player.body;
    level::Cell apex = cell_of(world);
    const float speed = std::min(body.velocity.y, 0.0F);
    const int feet_at_apex =
        body.box.bottom() - static_cast<int>(std::min(
                                speed * speed / (2 * level_.tuning.player.rise_gravity), 6400.0F));
    std::int64_t best = no_way;
    for (;; --apex.row) {
        if (apex.box().bottom() >= feet_at_apex && can_glide_from(apex))
            best = std::min(best, distance(apex));
        if (apex.box().y < feet_at_apex || !is_open({apex.column, apex.row - 1}))
            break;
    }
    level::Cell below = cell_of(world);
    for (int drop = 0; drop < 12 && !is_foothold(below); ++drop)
        ++below.row;
    return std::min(best, distance(below));
}

std::int64_t Heuristic::estimate(const sim::World& world, const Guardians& guardians) const {
    constexpr std::int64_t tiles_for_a_health = 40;
    constexpr int arena = 24;
    constexpr int waiting = 12;
    const std::int64_t way = prospect(world);
    if (guardians.nearest == nullptr)
        return way;

    std::int64_t fight = std::max<std::int64_t>(way, waiting);
    const Rect target = guardians.nearest->box;
    const Rect player = world.player.body.box;
    if (guardians.nearest->stompable && way <= arena)
        fight = std::min<std::int64_t>(fight, tiles_between({player.center().x, player.bottom()},
                                                            {target.center().x, target.y - 8}));
    return guardians.health * tiles_for_a_health + fight;
}

} // namespace ledgehop::solver
