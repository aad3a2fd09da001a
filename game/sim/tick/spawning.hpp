// How enemies come into the world.
#pragma once

#include "sim/tick/tick_context.hpp"

#include <span>

namespace ledgehop::sim {

/// Sets parameters by name. Skips a setting that the kind lacks, or whose value is out of range.
void apply_settings(const level::KindInfo& kind, std::span<const level::ParamValue> settings,
                    std::span<std::byte> state);

/// Like `apply_settings`, for an enemy from the map. Also writes the handles of its texts and
/// paths.
void apply_map_settings(const level::KindInfo& kind, const level::Placement& enemy, Id id,
                        std::span<std::byte> state);

/// Null if no setting has that handle.
[[nodiscard]] const level::ParamValue* setting_of_handle(const level::StageMap& stage,
                                                         std::uint32_t handle);

/// Replaces all enemies with the map's, as they start and with their old ids.
void reset_enemies(TickContext& context);

/// Adds the enemies that hooks have spawned, and those that their spawn hooks spawn in turn.
void add_pending_spawns(TickContext& context);

} // namespace ledgehop::sim
