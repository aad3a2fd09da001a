#include "bench/crowd.hpp"

#include "host/worker/batch.hpp"
#include "sim/step.hpp"
#include "support/games.hpp"

namespace ledgehop::bench {

level::StageMap crowd_of(int walkers, Extra extra) {
    constexpr int columns = ledges_a_row * (ledge_tiles + 1);
    const int rows = 3 * (1 + (walkers / walkers_a_ledge + ledges_a_row - 1) / ledges_a_row);
    std::vector<level::Tiles> cells;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            cells.push_back(row % 3 == 2 && column % (ledge_tiles + 1) != ledge_tiles
                                ? level::tile::solid
                                : level::Tiles{});
    cells[columns] = level::tile::player;

    std::vector<level::Placement> placed;
    for (int index = 0; index < walkers; ++index) {
        const int ledge = index / walkers_a_ledge;
        placed.push_back({{ledge % ledges_a_row * (ledge_tiles + 1) + index % walkers_a_ledge * 2,
                           4 + ledge / ledges_a_row * 3},
                          "walker",
                          {},
                          {}});
    }
    const level::Cell gap{columns / 2 - 1, rows / 6 * 3};
    if (extra == Extra::ladder || extra == Extra::slope)
        cells[level::index_in(columns, gap)] =
            extra == Extra::ladder ? level::tile::ladder : level::slope_facing(Facing::right);
    if (extra == Extra::lift)
        placed.push_back({gap, "lift", {}, {{"dy", -2}, {"width", 1}}});
    return {columns, cells, placed};
}

Work world_ticks(int walkers, int ticks, Extra extra) {
    static host::Activity unwatched;
    const host::Game game = test::game_from(crowd_of(walkers, extra), test::test_plugins());
    return {[ticks, rules = host::make_rules(game, unwatched),
             world = host::run_batch(game, {}, 10).world, report = sim::TickReport{}]() mutable {
                for (int tick = 0; tick < ticks; ++tick)
                    sim::step(world, {}, rules, report);
            },
            1.0 * walkers * ticks};
}

} // namespace ledgehop::bench
