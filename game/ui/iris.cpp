#include "ui/iris.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::ui {

void draw_iris(paint::Canvas& canvas, Point center, float openness) {
    if (openness >= 1)
        return;
    constexpr int band = 4;
    const Rect view = canvas.visible();
    center = {std::clamp(center.x, view.x, view.right()),
              std::clamp(center.y, view.y, view.bottom())};
    // The circle slows as it shrinks, so that the eye finds its centre.
    const double radius = std::hypot(view.w, view.h) * std::pow(std::max(openness, 0.0F), 2);
    for (int y = view.y; y < view.bottom(); y += band) {
        const double rise = y + band / 2.0 - center.y;
        const int half =
            static_cast<int>(std::sqrt(std::max(radius * radius - rise * rise, 0.0))) / band * band;
        if (const int left = center.x - half; left > view.x)
            canvas.fill({view.x, y, left - view.x, band}, paint::color::ink);
        if (const int right = center.x + half; right < view.right())
            canvas.fill({right, y, view.right() - right, band}, paint::color::ink);
    }
}

} // namespace ledgehop::ui
