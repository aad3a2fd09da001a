#pragma once

#include "physics/interpolation.hpp"

#include <ledgehop/geometry.hpp>

namespace ledgehop::ui {

inline constexpr Size screen{960, 540};
inline constexpr Rect whole_screen{0, 0, screen.w, screen.h};

[[nodiscard]] inline bool is_over(Point pixel, Rect box) {
    return box.overlaps({pixel.x, pixel.y, 1, 1});
}

using physics::between;

} // namespace ledgehop::ui
