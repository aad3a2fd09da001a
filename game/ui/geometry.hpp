#pragma once

#include "physics/interpolation.hpp"

#include <ledgehop/geometry.hpp>

namespace ledgehop::ui {

inline constexpr Size screen{960, 540};
inline constexpr Rect whole_screen{0, 0, screen.w, screen.h};
/// Where the editor and its dialogs show tips and notices.
inline constexpr Rect status_bar{0, screen.h - 54, screen.w, 54};

[[nodiscard]] inline bool is_over(Point pixel, Rect box) {
    return box.overlaps({pixel.x, pixel.y, 1, 1});
}

/// Where the screen goes in a window: as large as fits, centred, and with its shape kept.
[[nodiscard]] Rect fit_screen(Size window, bool whole_numbers);

using physics::between;

} // namespace ledgehop::ui
