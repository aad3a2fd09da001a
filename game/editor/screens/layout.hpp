#pragma once

#include "ui/geometry.hpp"

/// Where the editor's parts are on the screen.
namespace ledgehop::editor::layout {

inline constexpr Rect top_bar{0, 0, ui::screen.w, 42};
inline constexpr Rect palette{0, top_bar.bottom(), 206, ui::status_bar.y - top_bar.bottom()};
inline constexpr Rect map{palette.right(), palette.y, ui::screen.w - palette.w, palette.h};

} // namespace ledgehop::editor::layout
