#include "check/random_stage.hpp"
#include "physics/mover.hpp"
#include "physics/swept_box.hpp"
#include "physics/terrain.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace ledgehop::test {
namespace {

level::StageMap stage_of(const std::string& csv) {
    return game_from(csv, test_plugins()).level->stage;
}

TEST(Terrain, BoxesThatOnlyTouchASolidDoNotOverlapIt) {
    const level::StageMap stage = stage_of("0,1,0\n");
    const physics::Terrain terrain{stage};
    EXPECT_FALSE(terrain.is_solid({0, 0, 32, 32}));
    EXPECT_TRUE(terrain.is_solid({1, 0, 32, 32}));
    EXPECT_FALSE(terrain.is_solid({32, -8, 32, 8}));
    EXPECT_FALSE(terrain.is_solid({40, 8, 0, 8}));
}

TEST(Terrain, IsSolidAtItsSidesAtEveryHeightAndOpenAboveAndBelow) {
    const level::StageMap stage = stage_of("1,1\n");
    const physics::Terrain terrain{stage};
    EXPECT_TRUE(terrain.is_solid({-1, -5000, 1, 1}));
    EXPECT_TRUE(terrain.is_solid({64, 5000, 1, 1}));
    EXPECT_FALSE(terrain.is_solid({0, -1, 64, 1}));
    EXPECT_FALSE(terrain.is_ground({0, 32, 64, 1'000'000}));
}

TEST(Terrain, APlatformBlocksOnlyFeetThatComeDownOntoItsTop) {
    const level::StageMap stage = stage_of("0,0\n2,0\n0,0\n");
    const physics::Terrain terrain{stage};
    EXPECT_EQ(terrain.sweep_y({0, 0, 8, 8}, 100).moved, 24);
    EXPECT_EQ(terrain.sweep_y({0, 24, 8, 8}, 1).moved, 0);
    EXPECT_FALSE(terrain.sweep_y({0, 25, 8, 8}, 100).stopped());
    EXPECT_FALSE(terrain.sweep_y({0, 80, 8, 8}, -100).stopped());
    EXPECT_FALSE(terrain.sweep_x({40, 36, 8, 8}, -30).stopped());
    EXPECT_TRUE(terrain.is_ground({0, 33, 1, 1}));
    EXPECT_FALSE(terrain.is_solid({0, 33, 1, 1}));
}

TEST(Terrain, AWholeMoveThatEndsFlushIsNotCutShort) {
    const level::StageMap stage = stage_of("0,1\n");
    const physics::Terrain terrain{stage};
    EXPECT_FALSE(terrain.sweep_x({0, 0, 8, 8}, 24).stopped());
    EXPECT_EQ(terrain.sweep_x({0, 0, 8, 8}, 25).moved, 24);
    EXPECT_EQ(terrain.sweep_x({0, 0, 8, 8}, 25).blocker, (level::Cell{1, 0}));
}

TEST(Terrain, ARayStopsAtItsFirstSolidPixelAndCannotSlipBetweenCorners) {
    const level::StageMap stage = stage_of("0,1,0\n1,0,2\n");
    const physics::Terrain terrain{stage};
    EXPECT_EQ(terrain.raycast({4, 10}, {90, 10}), (Point{32, 10}));
    EXPECT_EQ(terrain.raycast({90, 10}, {4, 10}), (Point{63, 10}));
    EXPECT_EQ(terrain.raycast({40, 10}, {40, 10}), (Point{40, 10}));
    EXPECT_EQ(terrain.raycast({70, -500}, {70, 500}), std::nullopt);
    EXPECT_TRUE(terrain.raycast({16, 16}, {48, 48}));
}

int any_int(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

Rect any_box(const level::StageMap& stage) {
    return {any_int(0, stage.bounds().w - 80), any_int(-64, stage.bounds().h), any_int(1, 80),
            any_int(1, 80)};
}

level::StageMap any_stage() {
    return check::random_stage(*rc::gen::arbitrary<std::uint32_t>(), {});
}

RC_GTEST_PROP(Terrain, ARayAgreesWithSamplingItsLine, ()) {
    const level::StageMap stage = any_stage();
    const physics::Terrain terrain{stage};
    const Point from = any_box(stage).center();
    const Point to = any_box(stage).center();
    const std::optional<Point> hit = terrain.raycast(from, to);
    const Point end = hit.value_or(to);
    RC_ASSERT(!hit || terrain.is_solid({end.x, end.y, 1, 1}));

    const double length = std::hypot(to.x - from.x, to.y - from.y);
    const double clear = std::hypot(end.x - from.x, end.y - from.y) - 2;
    for (int along = 0; along < clear; ++along) {
        const auto x =
            static_cast<int>(std::floor(from.x + 0.5 + (to.x - from.x) * along / length));
        const auto y =
            static_cast<int>(std::floor(from.y + 0.5 + (to.y - from.y) * along / length));
        RC_ASSERT(!terrain.is_solid({x, y, 1, 1}));
    }
}

RC_GTEST_PROP(Mover, AtAnySpeedNoBodyEndsInsideASolidOrPassesThroughOne, ()) {
    const level::StageMap stage = any_stage();
    const physics::Terrain terrain{stage};
    Body body;
    body.box = any_box(stage);
    RC_PRE(!terrain.is_solid(body.box));
    for (int tick = 0; tick < 40; ++tick) {
        const int top = tick % 2 == 0 ? 600 : LH_MAX_SPEED;
        body.velocity = {static_cast<float>(any_int(-top, top)),
                         static_cast<float>(any_int(-top, top))};
        const Rect from = body.box;
        const physics::MoveResult move = physics::move_body(terrain, body);
        // A slope bends the sideways part of the way.
        const Rect corner = body.box.moved(0, -move.y.moved);
        RC_ASSERT(corner.x == from.x + move.x.moved);
        RC_ASSERT(
            terrain.has_slope_in(physics::SweptBox{from, corner}.bounds().grown(0, 1)) ||
            (corner.y == from.y && !terrain.is_solid(physics::SweptBox{from, corner}.bounds())));
        RC_ASSERT(!terrain.is_solid(physics::SweptBox{corner, body.box}.bounds()));
        RC_ASSERT(!move.hit.wall || terrain.is_solid(corner.moved(move.x.asked > 0 ? 1 : -1, 0)));
        RC_ASSERT(!move.hit.wall || (body.velocity.x == 0 && body.remainder.x == 0));
    }
}

RC_GTEST_PROP(Mover, ABodyInsideAWallMovesNoFurtherThanItAsks, ()) {
    const level::StageMap stage = any_stage();
    const physics::Terrain terrain{stage};
    const Rect box = any_box(stage).moved(any_int(-200, 200), 0);
    const int pixels = any_int(-50, 50);
    for (const physics::Sweep sweep : {terrain.sweep_x(box, pixels), terrain.sweep_y(box, pixels)})
        RC_ASSERT(sweep.moved >= std::min(pixels, 0) && sweep.moved <= std::max(pixels, 0));
}

TEST(Motion, MeetsWhatItCrossesButNotWhatItOnlyTouchesOrPasses) {
    const Rect target{50, 0, 10, 10};
    EXPECT_TRUE(physics::meet({{0, 0, 10, 10}, {100, 0, 10, 10}}, target));
    EXPECT_FALSE(physics::meet({{0, 0, 10, 10}, {40, 0, 10, 10}}, target));
    EXPECT_FALSE(physics::meet({{0, 10, 10, 10}, {100, 10, 10, 10}}, target));
    EXPECT_FALSE(physics::meet({{30, 0, 10, 10}, {50, -20, 10, 10}}, target)); // Corner to corner.
    EXPECT_FALSE(physics::meet({{0, 0, 10, 10}, {100, 0, 10, 10}}, {target, target.moved(100, 0)}));
}

} // namespace
} // namespace ledgehop::test
