#pragma once

#include "sim/world.hpp"

#include <vector>

namespace ledgehop::view {

/// The enemies to draw in an area, kind by kind, dormant ones included. Past some hundreds of a
/// kind it leaves out those in a tile that shows one already, so a swarm costs little and hides no
/// danger.
[[nodiscard]] std::vector<sim::Slot> enemies_to_show(const sim::World& world, Rect area);

} // namespace ledgehop::view
