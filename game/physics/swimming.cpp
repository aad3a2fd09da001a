// Water.
#include "physics/modes.hpp"

#include <algorithm>

namespace ledgehop::physics {
namespace {

constexpr float water_gravity = 600; // px/s²
constexpr int surface_reach = 8;     // px above the head

bool is_at_surface(Rect box, const Terrain& terrain) {
    const Rect air{box.center().x - 1, box.y - surface_reach, 2, 1};
    return !terrain.has(level::cell_of({box.center().x, air.y}), level::tile::water) &&
           !terrain.is_solid(air);
}

} // namespace

void swim(PlayerState& player, const MoveContext& context, PlayerMove& done) {
    Body& body = player.body;
    const level::PlayerTuning& tuning = context.tuning;
    steer(player, context, tuning.swim_speed, 1);
    if (!player.is_flung)
        body.velocity.x = std::clamp(body.velocity.x, -tuning.swim_speed, tuning.swim_speed);
    player.can_cut = false;
    // So that a press just after bobbing out of the water is a jump too.
    player.coyote_ticks = tuning.coyote_ticks;

    if (player.buffer_ticks > 0)
        try_to_drop(player, context);
    if (player.buffer_ticks > 0 && is_at_surface(body.box, context.terrain)) {
        jump(player, context, done);
        player.can_cut = false;
        player.is_breaking_free = true;
        player.mode = Mode::walk;
        return fly(player, context, done);
    }
    if (player.buffer_ticks > 0) {
        launch(player, tuning.swim_stroke);
        player.buffer_ticks = 0;
        done.leap = Event::stroke;
    }
    // A spring throws no higher in water than in air.
    body.fall(body.velocity.y < -tuning.swim_stroke ? tuning.rise_gravity : water_gravity,
              tuning.sink_speed);
    travel(player, context, done);
}

} // namespace ledgehop::physics
