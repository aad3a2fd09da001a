// Solid bodies: the enemies that are platforms or solids. They update one at a time after all other
// enemies, in order of id and not of kind name. Each carries and pushes as soon as it has moved.
#pragma once

#include "sim/tick/tick_context.hpp"

namespace ledgehop::sim {

/// Adds the solid bodies, if there are any, to the context's terrain.
void index_solids(TickContext& context);

void update_solids(TickContext& context);

/// Applies what a hook did to a solid body. The riders move `belt_pixels` further than the body
/// did.
void settle_solid(TickContext& context, Slot slot, int belt_pixels);

/// Turning on waits until the place is clear.
void set_solid(TickContext& context, Slot slot, bool on);

/// If the body is solid, it stops being so until nobody is in its way.
void wait_to_be_solid(TickContext& context, Slot slot);

[[nodiscard]] bool is_ridden(TickContext& context, Slot slot);

/// Tells the body that stopped a move, if one did, from which side it was hit.
void note_bump(TickContext& context, const BodyEvent& event);

} // namespace ledgehop::sim
