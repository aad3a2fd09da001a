// Ladders.
#include "physics/modes.hpp"

#include <algorithm>

namespace ledgehop::physics {
namespace {

constexpr int ladder_reach = 6; // px to either side of the player's middle
constexpr int ladder_pull = 3;  // px a tick, toward the ladder's middle

/// The top cell of ladder that the middle of the box covers, or else a ladder within
/// `ladder_reach`.
std::optional<level::Cell> ladder_behind(Rect box, const Terrain& terrain) {
    for (const int offset : {0, -ladder_reach, ladder_reach - 1})
        for (const int y : {box.y, box.bottom() - 1})
            if (const level::Cell cell = level::cell_of({box.center().x + offset, y});
                terrain.has(cell, level::tile::ladder))
                return cell;
    return std::nullopt;
}

/// On the way down, the ladder may start under the feet.
std::optional<level::Cell> ladder_for(const Body& body, const MoveContext& context) {
    const bool goes_down = context.input.down && !context.input.up && body.on_ground;
    return ladder_behind(goes_down ? Rect{body.box.x, body.box.bottom(), body.box.w, 1} : body.box,
                         context.terrain);
}

/// A player who climbs down a ladder passes through the platforms that the ladder crosses.
Sweep sweep_on_ladder(Rect box, int pixels, int column, const Terrain& terrain) {
    const Sweep sweep = terrain.sweep_y(box, pixels);
    const Rect beyond = box.moved(0, sweep.moved + 1);
    if (pixels <= 0 || !sweep.stopped() || terrain.is_solid(beyond) ||
        !terrain.has({column, level::tile_of(beyond.bottom() - 1)}, level::tile::ladder))
        return sweep;
    const Sweep rest = terrain.sweep_y(beyond, pixels - sweep.moved - 1);
    return {pixels, sweep.moved + 1 + rest.moved, rest.blocker};
}

} // namespace

bool holds_ladder(const PlayerState& player, const MoveContext& context) {
    const bool climbs = context.input.up != context.input.down;
    const bool hangs = player.mode == Mode::climb && context.input.left == context.input.right;
    return (climbs || hangs) && ladder_for(player.body, context);
}

void climb(PlayerState& player, const MoveContext& context, PlayerMove& done) {
    Body& body = player.body;
    if (player.buffer_ticks > 0 && !context.input.down) {
        jump(player, context, done);
        steer(player, context, context.tuning.max_speed, 1);
        return fly(player, context, done);
    }

    const level::Cell ladder = ladder_for(body, context).value();
    const int off_middle = ladder.box().center().x - body.box.center().x;
    stop_x(body);
    body.box.x +=
        context.terrain.sweep_x(body.box, std::clamp(off_middle, -ladder_pull, ladder_pull)).moved;

    body.velocity.y = context.tuning.climb_speed *
                      static_cast<float>(int{context.input.down} - int{context.input.up});
    done.move.y = sweep_on_ladder(body.box, take_pixels(body.velocity.y, body.remainder.y),
                                  ladder.column, context.terrain);
    body.box.y += done.move.y.moved;
    player.can_cut = false;
    player.coyote_ticks = context.tuning.coyote_ticks;

    const bool is_off_the_top = done.move.y.moved < 0 && !ladder_behind(body.box, context.terrain);
    if (is_off_the_top) {
        body.box.y += context.terrain.sweep_y(body.box, -done.move.y.moved).moved;
        stop_y(body);
    }
    if (is_off_the_top || done.move.y.stopped())
        finish_move(context.terrain, body, done.move);
    else
        body.on_ground = body.on_ground && done.move.y.moved == 0;
    if (body.on_ground && (is_off_the_top || done.move.y.stopped()))
        player.mode = Mode::walk;
}

} // namespace ledgehop::physics
