#pragma once

#include <ledgehop/geometry.hpp>

#include <cmath>

namespace ledgehop::physics {

/// `part` runs from 0 at `from` to 1 at `to`.
[[nodiscard]] inline int between(int from, int to, float part) {
    return from + static_cast<int>(std::lround(static_cast<float>(to - from) * part));
}

/// Where a box is drawn in a frame that falls between two ticks.
[[nodiscard]] inline Rect between(Rect from, Rect to, float part) {
    from = from.resized({to.w, to.h});
    return {between(from.x, to.x, part), between(from.y, to.y, part), to.w, to.h};
}

} // namespace ledgehop::physics
