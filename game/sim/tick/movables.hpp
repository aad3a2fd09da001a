// Finding the bodies that solids carry, push and wait for.
#pragma once

#include "sim/tick/tick_context.hpp"

namespace ledgehop::sim {

using Movables = std::pmr::vector<Movable>;

/// The living dynamic bodies that overlap `area`, by rising id.
[[nodiscard]] Movables movables_in(TickContext& context, Rect area);

[[nodiscard]] inline Body& body_of(TickContext& context, const Movable& movable) {
    return movable.id == player_id ? context.world.player.body : context.body(movable.slot);
}

/// The id of the solid body that `dynamic_body` stands on.
[[nodiscard]] inline Id& carrier_of(TickContext& context, const Movable& movable) {
    return movable.id == player_id ? context.world.player.on : context.meta(movable.slot).on;
}

} // namespace ledgehop::sim
