#include "sim/tick/tile_edits.hpp"

#include "sim/tick/dynamic_bodies.hpp"

#include <algorithm>

namespace ledgehop::sim {
namespace {

constexpr level::Tiles never_removed =
    level::tiles::pickups | level::tiles::goals | level::tile::player;

/// The work of sorting and merging one change at the tick's end.
constexpr int steps_for_a_tile_change = 128;

/// Sorts the requests in reading order, and keeps one for each cell: the last request of the enemy
/// with the lowest id.
void keep_one_a_cell(std::pmr::vector<PendingTile>& requests) {
    std::ranges::sort(requests, {}, [](const PendingTile& each) {
        return std::tuple{each.cell, each.by, ~each.number};
    });
    requests.erase(std::ranges::unique(requests, {}, &PendingTile::cell).begin(), requests.end());
}

/// An opened cell fills with water if there is water above it or on both sides, as when a map is
/// read.
level::Tiles flooded(const physics::Terrain& terrain, level::Cell cell, level::Tiles tiles) {
    const auto is_wet = [&](int dx, int dy) {
        return terrain.has({cell.column + dx, cell.row + dy}, level::tile::water);
    };
    const bool fills = !tiles.has(level::tiles::walls) && level::water_reaches(is_wet);
    return fills ? tiles | level::tile::water : tiles;
}

} // namespace

void ask_for_tile(TickContext& context, level::Cell cell, level::Tiles tiles, Id by) {
    context.meter.add(steps_for_a_tile_change);
    if (context.terrain.contains(cell))
        context.tiles.push_back(
            {cell, by, context.tiles.size(), tiles | (context.terrain.at(cell) & never_removed)});
}

int break_bricks(TickContext& context, Rect area, Id by, PlayerIndex player) {
    int count = 0;
    if (area.w > 0 && area.h > 0)
        level::for_each_cell(context.level.stage, area, [&](level::Cell cell) {
            context.terrain.count_cells(1);
            if (const level::Tiles here = context.terrain.at(cell); here.has(level::tile::brick)) {
                context.meter.add(steps_for_a_tile_change);
                context.tiles.push_back(
                    {cell, by, context.tiles.size(),
                     flooded(context.terrain, cell, here.without(level::tile::brick)), true});
                context.report.events.push_back({by, Event::smash, cell.box(), {}, player});
                ++count;
            }
        });
    return count;
}

void hit_enemies_on_bricks(TickContext& context, std::size_t first_request) {
    std::pmr::vector<PendingTile> broken{context.memory()};
    std::ranges::copy_if(std::span{context.tiles}.subspan(first_request),
                         std::back_inserter(broken), &PendingTile::is_breaking);
    if (broken.empty())
        return;
    keep_one_a_cell(broken);
    const TextSpan reason = context.report.store("brick");
    for_each_enemy(context.world, [&](Slot slot) {
        const Rect box = context.body(slot).box;
        const auto [first, last] = level::cells_under({box.x, box.bottom(), box.w, 1});
        const auto under = std::ranges::lower_bound(broken, first, {}, &PendingTile::cell);
        if (box.bottom() % tile_size == 0 && under != broken.end() && under->cell <= last &&
            under->by != context.meta(slot).id)
            context.hits.push_back({context.meta(slot).id, under->by, reason});
    });
}

void change_tiles(TickContext& context) {
    StageState& state = context.world.state;
    if (context.tiles.empty() && state.waiting_tiles.empty())
        return;
    constexpr Id gives_way = ~Id{};
    for (const auto& [cell, tiles] : state.waiting_tiles)
        context.tiles.push_back({cell, gives_way, 0, tiles});
    state.waiting_tiles.clear();
    keep_one_a_cell(context.tiles);

    context.dynamic_bodies.reset();
    std::pmr::vector<physics::TileChange> ready{context.memory()};
    for (const PendingTile& request : context.tiles) {
        const bool waits = request.tiles.has(level::tiles::walls) &&
                           !context.terrain.has(request.cell, level::tiles::walls) &&
                           !dynamic_bodies_in(context, request.cell.box()).empty();
        if (waits)
            state.waiting_tiles.push_back({request.cell, request.tiles});
        else
            ready.push_back({request.cell, request.tiles});
    }
    physics::merge_changes(state.tiles, ready, context.level.stage);
    context.refresh_terrain();
}

} // namespace ledgehop::sim
