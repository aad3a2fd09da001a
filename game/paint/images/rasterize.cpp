#include "paint/images/rasterize.hpp"

#include <algorithm>

namespace ledgehop::paint {
namespace {

void blend(Color& pixel, Color color) {
    const int showing_through = pixel.alpha * (255 - color.alpha) / 255;
    const int alpha = color.alpha + showing_through;
    if (alpha == 0)
        return;
    const auto mix = [&](std::uint8_t under, std::uint8_t over) {
        return static_cast<std::uint8_t>((over * color.alpha + under * showing_through) / alpha);
    };
    pixel = {mix(pixel.red, color.red), mix(pixel.green, color.green), mix(pixel.blue, color.blue),
             static_cast<std::uint8_t>(alpha)};
}

/// The colour at a point of the quad's target, before the quad is turned.
Color sample(const Quad& quad, Vec2 point, const Image& atlas) {
    const auto fraction = [](float place, int start, int length) {
        return (place - static_cast<float>(start)) / static_cast<float>(length);
    };
    const auto texel = [](float part, int start, int length) {
        return start + std::min(static_cast<int>(part * static_cast<float>(length)), length - 1);
    };
    const Vec2 part{fraction(point.x, quad.target.x, quad.target.w),
                    fraction(point.y, quad.target.y, quad.target.h)};
    if (part.x < 0 || part.x >= 1 || part.y < 0 || part.y >= 1)
        return color::clear;
    const Vec2 from = source_point(quad.style, part);
    return tinted(atlas[{texel(from.x, quad.source.x, quad.source.w),
                         texel(from.y, quad.source.y, quad.source.h)}],
                  quad.style.tint);
}

} // namespace

Image rasterize(const Canvas& canvas, const Atlas& atlas) {
    Image image{canvas.size()};
    for (const Quad& quad : canvas.quads()) {
        const bool plain = quad.source == Atlas::white && quad.style.turns == 0;
        const Image& pixels = (quad.atlas != nullptr ? *quad.atlas : atlas).image();
        const Rect bounds = bounds_of(quad);
        const Rotation turned_back{quad.target, -quad.style.turns};
        const auto middle_of = [&](int x, int y) {
            return turned_back({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
        };
        for (int y = std::max(bounds.y, 0); y < std::min(bounds.bottom(), canvas.size().h); ++y)
            for (int x = std::max(bounds.x, 0); x < std::min(bounds.right(), canvas.size().w); ++x)
                blend(image[{x, y}],
                      plain ? quad.style.tint : sample(quad, middle_of(x, y), pixels));
    }
    return image;
}

} // namespace ledgehop::paint
