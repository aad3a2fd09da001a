#include "base/numbers.hpp"
#include "physics/mover.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

auto facts_of(physics::Sweep sweep) {
    const physics::Blocker blocker = sweep.stopped() ? sweep.blocker : physics::Blocker{};
    return std::tuple{sweep.moved, blocker.column, blocker.row, blocker.body};
}

TEST(Terrain, AnswersTheSameInAPlainAreaAsByItsGeneralRules) {
    std::uint32_t random = 7;
    const auto below = [&](int end) {
        return static_cast<int>(base::next_random(random) % static_cast<std::uint32_t>(end));
    };
    constexpr int side = 30;
    const std::array shapes{level::Tiles{level::tile::ladder}, level::slope_facing(Facing::left)};
    std::vector<level::Tiles> cells(std::size_t{side} * side);
    for (level::Tiles& cell : cells)
        if (const int dice = below(100); dice < 22)
            cell = dice < 2    ? shapes.at(static_cast<std::size_t>(dice))
                   : dice < 16 ? level::Tiles{level::tile::solid}
                               : level::tiles::platforms;
    const level::StageMap stage{side, cells, {}};
    const physics::TileChanges changes{{{4, 4}, level::tile::solid}, {{20, 9}, {}}};
    physics::SolidBodies bodies{2, std::pmr::get_default_resource()};
    bodies.add({{300, 410, 96, 16}, 1, 0, level::Collision::solid});
    // A body that is everywhere, and in the way of nothing, leaves no area plain.
    physics::SolidBodies with_a_ghost = bodies;
    with_a_ghost.add({stage.bounds().grown(400, 400), 2});
    const physics::Terrain quick{stage, changes, &bodies};
    const physics::Terrain general{stage, changes, &with_a_ghost};

    int plain_moves = 0;
    for (int trial = 0; trial < 30'000; ++trial) {
        Body body;
        body.box = {below(1000) - 20, below(1000) - 20, 1 + below(40), 1 + below(40)};
        body.box.y -= below(2) * (body.box.bottom() % tile_size);
        body.velocity = {static_cast<float>(below(900) - 450),
                         static_cast<float>(below(900) - 300)};
        body.on_ground = below(2) == 0;
        ASSERT_EQ(quick.is_ground(body.box), general.is_ground(body.box));
        ASSERT_EQ(quick.is_solid(body.box), general.is_solid(body.box));

        const bool is_plain = quick.is_plain_in(physics::reach_of_move(body));
        plain_moves += is_plain ? 1 : 0;
        Body twin = body;
        const physics::MoveResult move =
            is_plain ? physics::move_body(quick.squares(), body) : physics::move_body(quick, body);
        const physics::MoveResult expected = physics::move_body(general, twin);
        ASSERT_EQ(body, twin) << trial;
        ASSERT_EQ(facts_of(move.x), facts_of(expected.x)) << trial;
        ASSERT_EQ(facts_of(move.y), facts_of(expected.y)) << trial;
        ASSERT_EQ(move.on, expected.on);
    }
    EXPECT_GT(plain_moves, 15'000);
}

} // namespace
} // namespace ledgehop::test
