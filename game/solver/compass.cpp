#include "solver/compass.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <queue>

namespace ledgehop::solver {
namespace {

namespace thing = sim::thing;

constexpr std::int32_t no_way = 1 << 29;
constexpr std::uint8_t reach_of_a_jump = 5;    // tiles
constexpr std::uint8_t reach_of_a_spring = 10; // tiles

int tiles_between(Point a, Point b) {
    return (std::abs(a.x - b.x) + std::abs(a.y - b.y)) / tile_size;
}

/// Open air that no jump reaches is dear, so that the way leads over ledges and not straight up.
int cost_of_step(sim::Cell from, sim::Cell to, bool within_a_jump) {
    if (within_a_jump || to.row > from.row)
        return 1;
    return to.row < from.row ? 40 : 4;
}

} // namespace

Guardians find_guardians(const sim::World& world, const sim::Catalog& catalog) {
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

Compass::Compass(const sim::Level& level, Clock::time_point deadline)
    : stage_{level.stage}, distances_(index_of({0, stage_.rows()}), no_way) {
    std::vector<sim::Cell> targets = stage_.find(thing::goal);
    for (const sim::Placement& enemy : stage_.enemies())
        if (sim::is_guardian(enemy, level.catalog))
            targets.push_back(enemy.cell);
    spread_from(targets, deadline);
}

std::size_t Compass::index_of(sim::Cell cell) const {
    const int index = (cell.row + 1) * stage_.columns() + cell.column;
    return static_cast<std::size_t>(index);
}

bool Compass::is_open(sim::Cell cell) const {
    return cell.row >= -1 && cell.row < stage_.rows() && !stage_.has(cell, thing::solid);
}

/// For each cell, how many more tiles a jump that gets there could go.
std::vector<std::uint8_t> Compass::jump_reach() const {
    std::vector<std::uint8_t> reach(distances_.size());
    std::deque<sim::Cell> frontier;
    const auto raise = [&](sim::Cell cell, int tiles) {
        if (is_open(cell) && reach[index_of(cell)] < tiles) {
            reach[index_of(cell)] = static_cast<std::uint8_t>(tiles);
            frontier.push_back(cell);
        }
    };
    for (const sim::Cell spring : stage_.find(thing::spring))
        raise(spring, reach_of_a_spring);
    for (const sim::Placement& enemy : stage_.enemies())
        raise(enemy.cell, reach_of_a_jump); // It may be something to bounce on.
    for (int row = -1; row < stage_.rows(); ++row)
        for (int column = 0; column < stage_.columns(); ++column)
            if (stage_.has({column, row + 1}, thing::ground) &&
                !stage_.has({column, row}, thing::spike))
                raise({column, row}, reach_of_a_jump);
    for (; !frontier.empty(); frontier.pop_front()) {
        const sim::Cell from = frontier.front();
        for (const sim::Cell next : sim::neighbours_of(from))
            if (next.row <= from.row)
                raise(next, reach[index_of(from)] - 1);
    }
    return reach;
}

void Compass::spread_from(const std::vector<sim::Cell>& targets, Clock::time_point deadline) {
    const std::vector<std::uint8_t> reach = jump_reach();
    using Entry = std::pair<std::int32_t, sim::Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto offer = [&](sim::Cell cell, std::int32_t distance) {
        if (distance < distances_[index_of(cell)]) {
            distances_[index_of(cell)] = distance;
            queue.emplace(distance, cell);
        }
    };
    for (const sim::Cell target : targets)
        offer(target, 0);

    for (unsigned steps = 1; !queue.empty() && (steps % 4096 != 0 || Clock::now() < deadline);
         ++steps) {
        const auto [distance, to] = queue.top();
        queue.pop();
        if (distance != distances_[index_of(to)])
            continue;
        const int toll = stage_.has(to, thing::spike) ? 6 : 0;
        for (const sim::Cell from : sim::neighbours_of(to))
            if (is_open(from) && !(to.row > from.row && stage_.has(to, thing::platform)))
                offer(from, distance + toll + cost_of_step(from, to, reach[index_of(to)] > 0));
    }
}

sim::Cell Compass::cell_of(const sim::World& world) const {
    const sim::Cell cell = sim::cell_of(world.player.body.box.center());
    return {cell.column, std::clamp(cell.row, -1, stage_.rows() - 1)};
}

std::int64_t Compass::distance(sim::Cell cell) const {
    const std::int32_t known = distances_[index_of(cell)];
    if (known < no_way)
        return known;
    // With no way in sight, the further from the start the better.
    return no_way -
           tiles_between(cell.box().center(), stage_.start().value_or(cell).box().center());
}

std::int64_t Compass::estimate(const sim::World& world, const Guardians& guardians) const {
    constexpr std::int64_t tiles_for_a_health = 40;
    constexpr int arena = 24;
    constexpr int waiting = 12;
    const std::int64_t way = distance(cell_of(world));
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
