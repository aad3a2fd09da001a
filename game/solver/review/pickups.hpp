#pragma once

#include "sim/world.hpp"

#include <vector>

namespace ledgehop::solver {

/// Something that the HUD counts: a coin, an enemy that offers coins, or a prize.
struct Pickup {
    level::Cell cell;
    std::size_t coin = 0; ///< For a tile: the index among the stage's pickups.
    Id enemy = 0;
    bool is_prize = false;

    [[nodiscard]] bool is_taken(const sim::World& world) const;
};

/// In reading order. `start` is the world before its first tick.
[[nodiscard]] std::vector<Pickup> list_pickups(const level::Level& level, const sim::World& start);

/// Each cell once, in reading order.
[[nodiscard]] std::vector<level::Cell> cells_of(const std::vector<Pickup>& pickups);

} // namespace ledgehop::solver
