// What a solid body does to others when it moves.
#pragma once

#include "sim/tick/tick_context.hpp"

namespace ledgehop::sim {

/// Brings one of the context's solids to where its body now is: sideways, and then up or down.
void carry_and_push(TickContext& context, std::size_t solid, int belt_pixels);

/// Works out what the bodies that were carried or pushed now stand on.
void restore_footing(TickContext& context);

} // namespace ledgehop::sim
