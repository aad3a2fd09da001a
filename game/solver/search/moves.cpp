#include "solver/search/moves.hpp"

#include <cmath>

namespace ledgehop::solver {

namespace {

bool is_anyone_listening(const sim::World& world, const level::Catalog& catalog) {
    if (world.presentation.action)
        return true;
    for (std::size_t kind = 0; kind < world.pools.size(); ++kind)
        if (world.pools[kind].size() > 0 && catalog.kinds[kind].is(LH_READS_KEYS))
            return true;
    return false;
}

/// The keys that do something only in some places.
void list_rarer_moves(const sim::World& world, const level::Level& level, Resolution resolution,
                      std::vector<Move>& moves) {
    const physics::PlayerState& player = world.player;
    const physics::Terrain terrain = sim::tiles_of(world, level.stage);
    const Rect feet = player.body.box.moved(0, 1);
    bool is_at_ladder = false;
    level::for_each_cell(level.stage, feet, [&](level::Cell cell) {
        is_at_ladder = is_at_ladder || terrain.has(cell, level::tile::ladder);
    });
    const bool is_heard = is_anyone_listening(world, level.catalog);
    if (is_at_ladder || is_heard)
        for (const Input keys : {Input{.up = true}, Input{.down = true}})
            moves.push_back({keys, is_at_ladder ? std::uint8_t{12} : resolution.ticks});

    if (player.mode == physics::Mode::swim)
        for (const Input keys : {Input{.left = true}, Input{.right = true}, Input{}})
            moves.push_back({keys, 16});
    if (!is_heard)
        return;
    for (const Input keys : {Input{.left = true, .action = true},
                             Input{.right = true, .action = true}, Input{.action = true}}) {
        moves.push_back({keys, resolution.ticks});
        moves.push_back({keys, 32});
    }
}

} // namespace

void list_moves(const sim::World& world, const level::Level& level, Resolution resolution,
                std::vector<Move>& moves) {
    const physics::PlayerState& player = world.player;
    const bool has_spare_jump = player.air_jumps_used < sim::options_of(world, level).air_jumps;
    const bool can_jump = (player.body.on_ground || player.coyote_ticks > 0 || has_spare_jump ||
                           player.mode != physics::Mode::walk) &&
                          !player.last_keys.jump;
    // A spring's longest arc needs a move of its own: short moves would merge it with shorter arcs.
    const bool is_thrown = player.body.velocity.y < -level.tuning.player.jump_speed;
    moves.clear();
    for (const Input run : {Input{.right = true}, Input{.left = true}, Input{}}) {
        const Input jump{run.left, run.right, true};
        moves.push_back({run, resolution.ticks});
        moves.push_back({jump, resolution.ticks});
        if (player.body.on_ground && run != Input{})
            moves.push_back({run, 16});
        if (can_jump)
            moves.push_back({jump, 90, true});
        if (is_thrown && run != Input{})
            moves.push_back({run, 90, true});
    }
    list_rarer_moves(world, level, resolution, moves);
    if ((player.body.on_ground || player.mode == physics::Mode::climb) &&
        sim::enemy_count(world) > 0) {
        moves.push_back({{}, 24});
        if (player.body.velocity.x == 0)
            moves.push_back({{}, 96});
    }
}

void add_glides(const physics::PlayerState& player, std::vector<Move>& moves) {
    if (player.body.on_ground || player.mode != physics::Mode::walk)
        return;
    for (Move& move : moves)
        move.ends_on_landing = true;
    for (const Input run : {Input{.right = true}, Input{.left = true}, Input{}}) {
        moves.push_back({{run.left, run.right, player.last_keys.jump}, 90, true});
        if (player.last_keys.jump && player.can_cut)
            moves.push_back({run, 90, true});
    }
}

bool can_drop(const sim::World& world, const level::StageMap& stage) {
    const physics::PlayerState& player = world.player;
    return player.body.on_ground && !player.last_keys.jump &&
           !sim::tiles_of(world, stage).is_solid(player.body.box.moved(0, 1));
}

std::uint64_t player_key(const physics::PlayerState& player, Resolution resolution) {
    const Body& body = player.body;
    std::uint64_t key = mix(mix(1, body.box.x / resolution.pixels), body.box.y / resolution.pixels);
    key = mix(mix(key, std::lround(body.velocity.x / resolution.speed)),
              std::lround(body.velocity.y / resolution.speed / 2));
    return mix(key, (body.on_ground ? 1 : 0) + (player.last_keys.jump ? 2 : 0) +
                        (player.can_cut ? 4 : 0) + (player.coyote_ticks > 0 ? 8 : 0) +
                        (player.last_keys.action ? 16 : 0) + (player.is_held() ? 32 : 0) +
                        64 * static_cast<int>(player.mode) + 256 * player.air_jumps_used +
                        4096 * (body.health - 1));
}

Achievements achievements_of(const sim::World& world) {
    const sim::StageState& state = world.state;
    std::uint64_t key = mix(0, static_cast<std::int64_t>(state.signals));
    key = mix(key, (state.granted.wall_jump ? 1 : 0) + 2 * state.granted.air_jumps);
    for (const sim::RememberedNumber memory : state.memories)
        if (memory.number != 0)
            key = mix(mix(key, memory.id), memory.number);
    Achievements found{key, mix(key, std::ssize(state.tiles))};
    for (const auto& [cell, tiles] : state.tiles)
        found.exact = mix(mix(mix(found.exact, cell.column), cell.row), tiles.bits());
    return found;
}

std::uint64_t loose_solids_key(const sim::World& world, const level::Catalog& catalog) {
    std::uint64_t key = 0;
    for (std::size_t kind = 0; kind < world.pools.size(); ++kind) {
        const sim::KindPool& pool = world.pools[kind];
        for (std::size_t index = 0; index < pool.size() && catalog.kinds[kind].is(LH_SOLID);
             ++index)
            if (const Body& body = pool.bodies[index];
                pool.metas[index].moved_lately != 0 && body.on_ground)
                key = mix(mix(key, level::tile_of(body.box.x)), level::tile_of(body.box.y));
    }
    return key;
}

std::int64_t nearest_enemy_key(const sim::World& world) {
    const Point player = world.player.body.box.center();
    int least = 4 * tile_size;
    std::uint64_t key = 0;
    sim::for_each_enemy(world, [&](sim::Slot slot) {
        const Body& body = world.pools[slot.kind].bodies[slot.index];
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
