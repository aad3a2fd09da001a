#pragma once

#include <ledgehop/geometry.hpp>

#include <cmath>

namespace ledgehop::ui {

inline constexpr Size screen{960, 540};
inline constexpr Rect whole_screen{0, 0, screen.w, screen.h};

[[nodiscard]] inline bool is_over(Point pixel, Rect box) {
    return box.overlaps({pixel.x, pixel.y, 1, 1});
}

/// `part` runs from 0 at `from` to 1 at `to`.
[[nodiscard]] inline int between(int from, int to, float part) {
    return from + static_cast<int>(std::lround(static_cast<float>(to - from) * part));
}

/// Where a box is drawn in a frame that falls between two ticks.
[[nodiscard]] inline Rect between(Rect from, Rect to, float part) {
    from = from.resized({to.w, to.h});
    return {between(from.x, to.x, part), between(from.y, to.y, part), to.w, to.h};
}

} // namespace ledgehop::ui
