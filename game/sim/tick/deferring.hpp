// Carrying requests over from the spawn hooks of the map's enemies to the tick that follows.
#pragma once

#include "sim/tick/tick_context.hpp"

namespace ledgehop::sim {

/// Moves what the context's hooks asked of a report or an outcome into the world's `deferred`.
void defer_requests(TickContext& context);

/// Moves the world's `deferred` requests into the context. Call it before anything is stored in the
/// report.
void resume_deferred_requests(TickContext& context);

} // namespace ledgehop::sim
