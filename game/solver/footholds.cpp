#include "solver/footholds.hpp"

#include "host/worker/tick_loop.hpp"
#include "solver/search/footing.hpp"
#include "solver/search/search.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

/// The first gets far on few moves, and the second through tight places.
constexpr std::array<Resolution, 2> exploring_resolutions{
    {{16, tile_size, 400}, {8, tile_size / 2, 200}}};
constexpr level::Tiles notable_tiles = level::tiles::pickups | level::tiles::goals;

/// With nothing that ends the stage or changes the world, so that the search has few states.
sim::Rules terrain_of(const level::StageMap& stage, const level::Tuning& tuning,
                      const std::set<level::Cell>& platform_cells) {
    std::vector<level::Tiles> cells;
    level::for_each_cell(stage, stage.bounds(), [&](level::Cell cell) {
        cells.push_back(stage.at(cell).without(notable_tiles | level::tile::player));
        if (stage.has(cell, level::tile::brick))
            cells.back() = cells.back().without(level::tile::brick) | level::tile::solid;
        if (platform_cells.contains(cell) && !stage.has(cell, level::tiles::terrain))
            cells.back() |= level::tiles::platforms;
    });
    cells.front() |= level::tile::player; // Without a start, the player would not move.
    return {std::make_shared<const level::Level>(
                level::Level{{stage.columns(), std::move(cells), {}}, tuning, {}}),
            {}};
}

} // namespace

FootholdFinder::FootholdFinder(const level::StageMap& stage, const level::Tuning& tuning,
                               const std::set<level::Cell>& platform_cells)
    : terrain_only_{terrain_of(stage, tuning, platform_cells)},
      heuristic_{*terrain_only_.level, {}, {}, std::chrono::hours{1}},
      notable_{stage.find(notable_tiles)} {
    for (const level::Placement& enemy : stage.enemies())
        notable_.push_back(enemy.cell);
}

std::optional<sim::World> FootholdFinder::landed(level::Cell start, Reached& reached) const {
    constexpr int longest_fall = 600; // ticks
    sim::World world = sim::empty_world(*terrain_only_.level);
    world.player().restart(physics::player_at(start), sim::Hero::Status::playing);
    world.player().body.health = 1;
    host::run_ticks(world, terrain_only_, {{}, longest_fall},
                    [&](const sim::World& now, const sim::TickReport& /*report*/) {
                        reached.add(level::cell_of(place_of(now)));
                        return now.deaths == 0 && !is_settled(now.player());
                    });
    return world.deaths == 0 && is_settled(world.player()) ? std::optional{world} : std::nullopt;
}

bool FootholdFinder::lands_safely(level::Cell start) const {
    Reached reached{terrain_only_.level->stage};
    return landed(start, reached).has_value();
}

Footholds FootholdFinder::from(level::Cell start, const std::set<level::Cell>& wanted) {
    const level::StageMap& stage = terrain_only_.level->stage;
    Footholds found;
    Reached reached{stage};
    std::size_t cells_checked = 0;
    std::size_t pass = 0;
    const auto note_and_stop = [&](const sim::World& world) {
        const Body& body = world.player().body;
        if (const level::Cell cell = level::cell_of({body.box.center().x, body.box.bottom() - 2});
            body.on_ground && stage.contains(cell))
            found.stood_in.insert(cell);
        const auto is_reached = [&](level::Cell cell) { return reached.has_any_within(0, cell); };
        if (std::exchange(cells_checked, reached.count()) != reached.count())
            if (const auto cell = std::ranges::find_if(wanted, is_reached); cell != wanted.end())
                found.found = *cell;
        return --moves_left_.at(pass) <= 0 || found.found;
    };

    if (const std::optional<sim::World> world = landed(start, reached)) {
        Status status;
        heuristic_.aim_at({wanted.begin(), wanted.end()});
        for (; pass < exploring_resolutions.size(); ++pass)
            if (!note_and_stop(*world))
                static_cast<void>(search({terrain_only_, Target{}, heuristic_,
                                          exploring_resolutions.at(pass), Clock::time_point::max(),
                                          status, reached, [](const Status& /*status*/) {}},
                                         *world, {.is_met = note_and_stop}));
    }
    for (const level::Cell cell : notable_)
        if (reached.has_any_within(0, cell))
            found.touched.insert(cell);
    return found;
}

} // namespace ledgehop::solver
