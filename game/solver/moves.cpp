#include "solver/moves.hpp"

#include <cmath>

namespace ledgehop::solver {

void list_moves(const sim::World& world, Grain grain, std::vector<Move>& moves) {
    const physics::PlayerState& player = world.player;
    const bool can_jump = (player.body.on_ground || player.coyote_ticks > 0) && !player.jump_held;
    moves.clear();
    for (const Input run : {Input{.right = true}, Input{.left = true}, Input{}}) {
        const Input leap{run.left, run.right, true};
        moves.push_back({run, grain.ticks});
        moves.push_back({leap, grain.ticks});
        if (player.body.on_ground && run != Input{})
            moves.push_back({run, 16});
        if (can_jump)
            moves.push_back({leap, 90, true});
    }
    if (player.body.on_ground && sim::enemy_count(world) > 0) {
        moves.push_back({{}, 24});
        if (player.body.velocity.x == 0)
            moves.push_back({{}, 96});
    }
}

std::uint64_t player_key(const physics::PlayerState& player, Grain grain) {
    const Body& body = player.body;
    std::uint64_t key = mix(mix(1, body.box.x / grain.pixels), body.box.y / grain.pixels);
    key = mix(mix(key, std::lround(body.velocity.x / grain.speed)),
              std::lround(body.velocity.y / grain.speed / 2));
    return mix(key, (body.on_ground ? 1 : 0) + (player.jump_held ? 2 : 0) +
                        (player.can_cut ? 4 : 0) + (player.coyote_ticks > 0 ? 8 : 0));
}

std::int64_t nearest_enemy_key(const sim::World& world) {
    const Point player = world.player.body.box.center();
    int least = 4 * tile_size;
    std::uint64_t key = 0;
    sim::for_each_enemy(world, [&](sim::Slot slot) {
        const Body& body = world.herds[slot.kind].bodies[slot.index];
        const Point center = body.box.center();
        if (const int distance = std::abs(center.x - player.x) + std::abs(center.y - player.y) / 2;
            distance < least) {
            least = distance;
            key = mix(mix(mix(1, level::tile_of(center.x)), level::tile_of(center.y)),
                      (body.harmful ? 1 : 0) + (body.velocity.y < 0 ? 2 : 0));
        }
    });
    return static_cast<std::int64_t>(key);
}

} // namespace ledgehop::solver
