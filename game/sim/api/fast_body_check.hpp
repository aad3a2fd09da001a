#pragma once

#include "sim/kind_pool.hpp"

namespace ledgehop::sim {

/// Finds the few bodies that need a closer look after a hook. The bodies that are skipped have no
/// flaw, have health left, have not turned, and are in the map and far from the player.
struct FastBodyCheck {
    Rect map;
    Rect player; ///< The area that the player covered in this tick.

    /// The first such body from `index` on, or else `end`.
    [[nodiscard]] std::size_t next(const KindPool& pool, std::size_t index, std::size_t end) const;
};

} // namespace ledgehop::sim
