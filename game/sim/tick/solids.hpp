// Enemies that are ground. They take their turns one at a time, by rising id and after all others,
// and each carries and pushes as soon as it has moved. So their order is not that of their names.
#pragma once

#include "sim/tick/tick_context.hpp"

namespace ledgehop::sim {

/// Makes them part of the context's terrain, if there are any.
void index_solids(TickContext& context);

void update_solids(TickContext& context);

/// Takes up what a hook did to one. Its riders go `belt_pixels` further than it did.
void settle_solid(TickContext& context, Slot slot, int belt_pixels);

/// Turning on waits until the place is clear.
void set_solid(TickContext& context, Slot slot, bool on);

[[nodiscard]] bool is_ridden(TickContext& context, Slot slot);

/// Tells the body that stopped a move, if one did, from which side it was hit.
void note_bump(TickContext& context, const BodyEvent& event);

} // namespace ledgehop::sim
