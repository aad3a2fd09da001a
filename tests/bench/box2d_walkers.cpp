// The same crowd in a general physics engine, tuned in its favour: a ledge is one box, walkers do
// not collide with each other or rotate, and there is one solver iteration and no continuous pass.
#include "bench/crowd.hpp"

#include <box2d/box2d.h>

namespace ledgehop::bench {
namespace {

constexpr std::uint16_t ground_bit = 1;
constexpr std::uint16_t walker_bit = 2;

/// A tile is a metre.
float metres(int pixels) {
    return static_cast<float>(pixels) / tile_size;
}

b2Body* add_box(b2World& world, Rect box, bool is_walker) {
    b2BodyDef definition;
    definition.type = is_walker ? b2_dynamicBody : b2_staticBody;
    definition.fixedRotation = true;
    definition.position = {metres(box.center().x), metres(box.center().y)};
    b2PolygonShape shape;
    shape.SetAsBox(metres(box.w) / 2, metres(box.h) / 2);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.filter.categoryBits = is_walker ? walker_bit : ground_bit;
    fixture.filter.maskBits = is_walker ? ground_bit : walker_bit;
    b2Body* body = world.CreateBody(&definition);
    body->CreateFixture(&fixture);
    return body;
}

void box2d_against_tick(benchmark::State& state) {
    constexpr int crowd = 10'000;
    const level::StageMap stage = crowd_of(crowd);
    b2World world{{0, metres(1800)}};
    world.SetContinuousPhysics(false);
    for (const level::Cell cell : stage.find(level::tile::solid))
        if (cell.column % (ledge_tiles + 1) == 0)
            add_box(world, {cell.box().x, cell.box().y, ledge_tiles * tile_size, tile_size}, false);
    std::vector<std::pair<b2Body*, Facing>> walkers;
    for (const level::Placement& walker : stage.enemies())
        walkers.emplace_back(add_box(world, walker.cell.standing({28, 28}), true), Facing::left);
    world.Step(dt, 1, 1);

    const auto box2d_tick = [&] {
        for (auto& [body, facing] : walkers) {
            // The walker probes for ledges in our tile grid, to spare Box2D a query.
            const b2Vec2 probe = tile_size * body->GetPosition() + b2Vec2{15.0F * facing, 20};
            if (probe.x < 0 ||
                !stage.has(level::cell_of({static_cast<int>(probe.x), static_cast<int>(probe.y)}),
                           level::tiles::ground))
                facing = -facing;
            body->SetLinearVelocity({metres(72) * facing, body->GetLinearVelocity().y});
        }
        world.Step(dt, 1, 1);
    };
    compare(state, {box2d_tick, crowd}, world_ticks(crowd, 100));
}
BENCHMARK(box2d_against_tick)->MinTime(2)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
