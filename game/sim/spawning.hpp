// How enemies come into the world.
#pragma once

#include "sim/tick_context.hpp"

#include <span>

namespace ledgehop::sim {

/// Sets parameters by name. It skips any that the kind does not have, or not with that range.
void apply_settings(const level::KindInfo& kind, std::span<const level::ParamValue> settings,
                    std::span<std::byte> state);

/// Replaces all enemies with the map's, as they start and with their old ids.
void reset_enemies(TickContext& context);

/// Adds the enemies that hooks have spawned, and those that their spawn hooks spawn in turn.
void add_pending_spawns(TickContext& context);

} // namespace ledgehop::sim
