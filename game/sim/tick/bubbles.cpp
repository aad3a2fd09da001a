#include "sim/tick/bubbles.hpp"

#include <algorithm>
#include <cstdlib>

namespace ledgehop::sim {
namespace {

constexpr int shortest_float_ticks = 30;
constexpr int longest_drop = 2 * tile_size;
constexpr int hover_height = 40; // px above the leader
constexpr int pop_distance = 48; // px from where the bubble hovers, on each axis

/// One tick's move along one axis. A bubble that is out of sight skips to the view's edge.
int step_toward(int way, int view_length) {
    const int seen = std::clamp(way, -view_length / 2, view_length / 2);
    return way - seen + seen / 8 + std::clamp(seen - seen / 8, -3, 3);
}

void float_to_leader(TickContext& context, PlayerIndex index) {
    const Hero& leader = context.world.player();
    Hero& hero = context.world.players[index];
    Rect& box = hero.body.box;
    const Point goal = leader.body.box.center() - Point{0, hover_height};
    const Point way = goal - box.center();
    box = box.moved(step_toward(way.x, view_size.w), step_toward(way.y, view_size.h));
    if (std::abs(way.x) > view_size.w / 2 || std::abs(way.y) > view_size.h / 2)
        hero.start = box;
    if (hero.ticks_out < shortest_float_ticks ||
        std::max(std::abs(way.x), std::abs(way.y)) > pop_distance || !is_leader_safe(context))
        return;
    context.report.add_for_player(index, Event::pop, box);
    hero.restart(at_rest_like(leader), Hero::Status::playing);
    hero.protected_ticks = protection_ticks;
}

} // namespace

physics::PlayerState at_rest_like(const physics::PlayerState& other) {
    physics::PlayerState state;
    state.start = state.body.box = other.body.box;
    state.body.facing = other.body.facing;
    state.body.on_ground = other.body.on_ground;
    state.mode = other.mode;
    state.on = other.on;
    return state;
}

bool is_leader_safe(TickContext& context) {
    const Hero& leader = context.world.player();
    const Rect box = leader.body.box;
    const physics::Terrain& terrain = context.terrain;
    if (context.turn_of(context.world.leader).is_hurt || terrain.is_solid(box))
        return false;
    const bool hovers = leader.mode == physics::Mode::climb || leader.mode == physics::Mode::swim;
    const physics::Sweep drop = terrain.sweep_y(box, longest_drop);
    bool meets_hazard = false;
    const Rect way_down{box.x, box.y, box.w, box.h + drop.moved};
    level::for_each_cell(context.level.stage, way_down, [&](level::Cell cell) {
        for (const level::TileType& tile : terrain.at(cell) & level::tiles::hazards)
            meets_hazard = meets_hazard || level::touch_box(tile, cell).overlaps(way_down);
    });
    return (hovers || drop.stopped()) && !meets_hazard;
}

void start_bubble(TickContext& context) {
    const PlayerIndex index = partner_of(context.world.leader);
    Hero& hero = context.world.players[index];
    physics::PlayerState adrift;
    adrift.start = adrift.body.box = hero.body.box;
    adrift.body.facing = hero.body.facing;
    hero.restart(adrift, Hero::Status::floating);
    context.report.add_for_player(index, Event::bubble, hero.body.box);
}

void bring_back_partner(TickContext& context) {
    const PlayerIndex index = partner_of(context.world.leader);
    Hero& hero = context.world.players[index];
    hero.last_keys = context.report.input.keys(index);
    ++hero.ticks_out;
    if (hero.status == Hero::Status::floating) {
        float_to_leader(context, index);
    } else if (hero.ticks_out > death_pause_ticks) {
        hero.body.health = options_of(context.world, context.level).hearts;
        start_bubble(context);
    }
}

} // namespace ledgehop::sim
