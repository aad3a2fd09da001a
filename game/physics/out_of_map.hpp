// How far outside the map a body may go.
#pragma once

#include <ledgehop/geometry.hpp>

namespace ledgehop::physics {

/// Whether a body's centre is more than 128 px below the map.
[[nodiscard]] constexpr bool has_fallen(Rect map, Rect box) {
    return 2 * box.y + box.h > 2 * (map.bottom() + 128);
}

/// Whether an enemy has fallen, or is more than 2,048 px beyond another side.
[[nodiscard]] constexpr bool has_left(Rect map, Rect box) {
    constexpr int stray = 2048;
    return has_fallen(map, box) || box.right() < -stray || box.bottom() < -stray ||
           box.x > map.right() + stray;
}

} // namespace ledgehop::physics
