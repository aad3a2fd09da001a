#include "ui/geometry.hpp"

#include <algorithm>

namespace ledgehop::ui {

Rect fit_screen(Size window, bool whole_numbers) {
    const int whole = std::min(window.w / screen.w, window.h / screen.h);
    Size size{screen.w * whole, screen.h * whole};
    if (!whole_numbers || whole == 0)
        size = {std::min(window.w, window.h * screen.w / screen.h),
                std::min(window.h, window.w * screen.h / screen.w)};
    return {(window.w - size.w) / 2, (window.h - size.h) / 2, std::max(size.w, 1),
            std::max(size.h, 1)};
}

} // namespace ledgehop::ui
