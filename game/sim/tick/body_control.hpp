// Enemies that other enemies place, launch and hold. A held or flying body has an entry in the
// world's `controls`, and the game moves it in place of its `update`.
#pragma once

#include "sim/tick/tick_context.hpp"

namespace ledgehop::sim {

[[nodiscard]] bool can_be_moved(TickContext& context, Slot slot);

/// Whether a body's box would be clear of walls with its centre there.
[[nodiscard]] bool is_free_for(const TickContext& context, Id id, Rect box, Point center);

/// Carries out what hooks have asked for so far.
void move_bodies_as_asked(TickContext& context);

/// Moves a body that is flying. Returns whether the body is flying or held, and so has no `update`.
bool update_if_controlled(TickContext& context, Slot slot);

/// Frees the bodies that have landed, and those that nobody held in this tick.
void release_bodies(TickContext& context);

} // namespace ledgehop::sim
