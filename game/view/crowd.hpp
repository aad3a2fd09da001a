#pragma once

#include "sim/world.hpp"

#include <vector>

namespace ledgehop::view {

/// The enemies to draw in an area, kind by kind, including dormant kinds. Past 500 of a kind, only
/// one more is drawn in each tile, so a swarm costs little and hides no danger.
[[nodiscard]] std::vector<sim::Slot> enemies_to_show(const sim::World& world, Rect area);

} // namespace ledgehop::view
