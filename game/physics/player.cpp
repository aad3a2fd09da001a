#include "physics/player.hpp"

#include "physics/modes.hpp"

#include <algorithm>
#include <array>

namespace ledgehop::physics {

namespace {

Mode choose_mode(const PlayerState& player, const MoveContext& context) {
    if (player.is_breaking_free)
        return Mode::walk;
    if (holds_ladder(player, context))
        return Mode::climb;
    return context.terrain.has(level::cell_of(player.body.box.center()), level::tile::water)
               ? Mode::swim
               : Mode::walk;
}

std::optional<Event> event_between(Mode before, Mode after) {
    if (before == after || before == Mode::climb)
        return std::nullopt;
    if (after == Mode::climb)
        return Event::grab;
    return before == Mode::swim || after == Mode::swim ? std::optional{Event::splash}
                                                       : std::nullopt;
}

} // namespace

const char* name_of(Mode mode) {
    constexpr std::array names{"walk", "climb", "swim", "slide"};
    return names.at(static_cast<std::size_t>(mode));
}

PlayerState player_at(level::Cell cell) {
    PlayerState player;
    player.body.box = cell.standing(player_hitbox);
    player.body.facing = Facing::right;
    player.start = player.body.box;
    return player;
}

PlayerMove move_player(PlayerState& player, Input input, const Terrain& terrain,
                       const level::PlayerTuning& tuning, level::PlayerOptions options) {
    const MoveContext context{input, terrain, tuning, options};
    const Facing faced = player.body.facing;
    const Mode before = player.mode;
    if (input.jump && !player.last_keys.jump)
        player.buffer_ticks = tuning.jump_buffer_ticks;
    player.last_keys = input;
    player.is_breaking_free = player.is_breaking_free && player.body.velocity.y < 0;
    player.mode = choose_mode(player, context);
    if (player.body.on_ground || player.mode != Mode::walk)
        player.air_jumps_used = 0;

    PlayerMove done;
    if (player.mode == Mode::climb)
        climb(player, context, done);
    else if (player.mode == Mode::swim)
        swim(player, context, done);
    else
        walk(player, context, done);

    player.buffer_ticks = std::max(player.buffer_ticks - 1, 0);
    player.steerless_ticks = std::max(player.steerless_ticks - 1, 0);
    player.on = done.move.on;
    done.turned = player.body.facing != faced;
    done.change = event_between(before, player.mode);
    return done;
}

void launch(PlayerState& player, float speed) {
    player.body.velocity.y = -speed;
    player.body.remainder.y = 0;
    player.body.on_ground = false;
    player.coyote_ticks = 0;
    player.can_cut = false;
    player.on = 0;
    if (player.mode == Mode::climb) {
        player.mode = Mode::walk;
        player.is_breaking_free = true;
    }
}

void fling(PlayerState& player, Vec2 velocity) {
    if (velocity.y < 0 || !player.body.on_ground)
        launch(player, -velocity.y);
    player.body.velocity.x = velocity.x;
    player.is_flung = true;
}

} // namespace ledgehop::physics
