#pragma once

#include "solver/explorer.hpp"

#include <functional>

namespace ledgehop::solver {

/// The keys for each tick from now, counted from 0.
using Plan = std::function<Input(int)>;

/// Whether those keys keep the player unhurt for that many ticks, and until it has a footing.
[[nodiscard]] bool is_safe_plan(Explorer& explorer, sim::World world, int ticks, const Plan& plan);

/// Whether any plain move does: standing, running or jumping.
[[nodiscard]] bool can_escape(Explorer& explorer, const sim::World& world, int ticks);

} // namespace ledgehop::solver
