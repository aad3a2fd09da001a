#include "maps/artwork.hpp"

#include <algorithm>

namespace ledgehop::maps {

std::optional<Rect> SourceRect::in(Size image) const {
    if (first.w <= 0 || first.h <= 0)
        return Rect{0, 0, image.w, image.h};
    const Size step{first.w + spacing, first.h + spacing};
    const int columns = std::max((image.w - first.x + spacing) / step.w, 1);
    const std::int64_t x = first.x + index % columns * step.w;
    const std::int64_t y = first.y + index / columns * step.h;
    if (x < 0 || y < 0 || x >= image.w || y >= image.h)
        return std::nullopt;
    return Rect{static_cast<int>(x), static_cast<int>(y), first.w, first.h};
}

} // namespace ledgehop::maps
