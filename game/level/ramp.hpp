#pragma once

#include "level/cell.hpp"

namespace ledgehop::level {

/// Adjacent slopes of one facing in a row, which together rise one tile.
struct Ramp {
    Cell first;
    int columns = 1;
    Facing rises = Facing::right;

    [[nodiscard]] constexpr Rect box() const {
        return {first.box().x, first.box().y, columns * tile_size, tile_size};
    }

    /// The y of the highest solid pixel at an x within the ramp.
    [[nodiscard]] constexpr int surface_at(int x) const {
        const int from_foot = rises == Facing::right ? x - box().x : box().right() - 1 - x;
        return box().bottom() - 1 - from_foot / columns;
    }

    /// The part of the ramp's box that is solid at that y, and so at every y from there down.
    [[nodiscard]] constexpr Rect solid_below(int y) const {
        const int missing = (box().bottom() - 1 - y) * columns;
        return {box().x + (rises == Facing::right ? missing : 0), y, box().w - missing,
                box().bottom() - y};
    }

    friend bool operator==(const Ramp&, const Ramp&) = default;
};

} // namespace ledgehop::level
