#pragma once

#include "solver/explorer.hpp"

#include <functional>

namespace ledgehop::solver {

/// The keys for each tick from now, counted from 0.
using KeyPlan = std::function<Input(int)>;

/// Whether the plan keeps the player unhurt for that many ticks, and then until a landing.
[[nodiscard]] bool is_safe_plan(Explorer& explorer, sim::World world, int ticks,
                                const KeyPlan& plan);

/// Whether standing, running or jumping keeps the player unhurt for that long.
[[nodiscard]] bool can_escape(Explorer& explorer, const sim::World& world, int ticks);

} // namespace ledgehop::solver
