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

Color tinted(Color color, Color tint) {
    const auto scale = [](std::uint8_t value, std::uint8_t by) {
        return static_cast<std::uint8_t>(value * by / 255);
    };
    return {scale(color.red, tint.red), scale(color.green, tint.green),
            scale(color.blue, tint.blue), scale(color.alpha, tint.alpha)};
}

Color sample(const Quad& quad, Point pixel, const Image& atlas) {
    const auto fraction = [](int offset, int length) {
        return (static_cast<float>(offset) + 0.5F) / static_cast<float>(length);
    };
    const auto texel = [](float part, int start, int length) {
        return start + std::min(static_cast<int>(part * static_cast<float>(length)), length - 1);
    };
    const Vec2 from = source_point(quad.style, {fraction(pixel.x - quad.target.x, quad.target.w),
                                                fraction(pixel.y - quad.target.y, quad.target.h)});
    return tinted(atlas[{texel(from.x, quad.source.x, quad.source.w),
                         texel(from.y, quad.source.y, quad.source.h)}],
                  quad.style.tint);
}

} // namespace

Image rasterize(const Canvas& canvas, const Atlas& atlas) {
    Image image{canvas.size()};
    for (const Quad& quad : canvas.quads()) {
        const bool plain = quad.source == Atlas::white;
        const Image& pixels = (quad.atlas != nullptr ? *quad.atlas : atlas).image();
        for (int y = std::max(quad.target.y, 0);
             y < std::min(quad.target.bottom(), canvas.size().h); ++y)
            for (int x = std::max(quad.target.x, 0);
                 x < std::min(quad.target.right(), canvas.size().w); ++x)
                blend(image[{x, y}], plain ? quad.style.tint : sample(quad, {x, y}, pixels));
    }
    return image;
}

} // namespace ledgehop::paint
