// Taking a running stage from one level to another, after its files have changed.
#pragma once

#include "sim/rules.hpp"
#include "sim/world.hpp"

#include <vector>

namespace ledgehop::sim {

/// The spawn hooks that a world is still waiting for.
struct DueSpawnHooks {
    bool is_empty_world = false; ///< The map's enemies are yet to be added.
    std::vector<std::size_t> rebuilt_kinds{};
};

/// The part of a reload that needs no plugin's code. The world is valid even if the hooks never
/// run.
struct ReloadedWorld {
    World world;
    DueSpawnHooks due;
};

/// What an enemy was given by the map or by its parent, by name.
[[nodiscard]] std::vector<level::ParamValue> settings_of(const World& world, Slot slot,
                                                         const level::Level& level);

/// With the same map, bodies keep their place, velocity, health and children, and the kinds whose
/// library or tuning changed get their private state rebuilt. Another map restarts the stage, with
/// the player where it stood if that place is still free.
[[nodiscard]] ReloadedWorld carry_over(const World& world, const level::Level& from,
                                       const level::Level& to);

/// Throws FaultError.
void run_due_hooks(World& world, const DueSpawnHooks& due, const Rules& rules);

} // namespace ledgehop::sim
