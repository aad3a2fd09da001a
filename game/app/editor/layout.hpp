#pragma once

#include "view/screen.hpp"

/// Where the editor's parts are on the screen.
namespace ledgehop::app::layout {

inline constexpr Rect top_bar{0, 0, view::screen.w, 42};
inline constexpr Rect bottom_bar{0, view::screen.h - 68, view::screen.w, 68};
inline constexpr Rect palette{0, top_bar.bottom(), 178, bottom_bar.y - top_bar.bottom()};
inline constexpr Rect map{palette.right(), palette.y, view::screen.w - palette.w, palette.h};

} // namespace ledgehop::app::layout
