#include "paint/rasterize.hpp"

#include <algorithm>
#include <vector>

namespace ledgehop::paint {
namespace {

void blend(std::uint8_t* pixel, sf::Color color) {
    const int showing_through = pixel[3] * (255 - color.a) / 255;
    const int alpha = color.a + showing_through;
    if (alpha == 0)
        return;
    const auto mix = [&](std::uint8_t under, std::uint8_t over) {
        return static_cast<std::uint8_t>((over * color.a + under * showing_through) / alpha);
    };
    pixel[0] = mix(pixel[0], color.r);
    pixel[1] = mix(pixel[1], color.g);
    pixel[2] = mix(pixel[2], color.b);
    pixel[3] = static_cast<std::uint8_t>(alpha);
}

sf::Color sample(const Quad& quad, Point pixel, const sf::Image& atlas) {
    const auto fraction = [](int offset, int length) {
        return (static_cast<float>(offset) + 0.5F) / static_cast<float>(length);
    };
    const auto texel = [](float part, int start, int length) {
        return static_cast<unsigned>(
            start + std::min(static_cast<int>(part * static_cast<float>(length)), length - 1));
    };
    const Vec2 from = source_point(quad.style, {fraction(pixel.x - quad.target.x, quad.target.w),
                                                fraction(pixel.y - quad.target.y, quad.target.h)});
    return atlas.getPixel(texel(from.x, quad.source.x, quad.source.w),
                          texel(from.y, quad.source.y, quad.source.h)) *
           quad.style.tint.to_sfml();
}

} // namespace

sf::Image rasterize(const Canvas& canvas, const Atlas& atlas) {
    const auto width = static_cast<unsigned>(canvas.size().w);
    const auto height = static_cast<unsigned>(canvas.size().h);
    std::vector<std::uint8_t> pixels(std::size_t{width} * height * 4);
    for (const Quad& quad : canvas.quads()) {
        const bool plain = quad.source == Atlas::white;
        const sf::Color tint = quad.style.tint.to_sfml();
        for (int y = std::max(quad.target.y, 0);
             y < std::min(quad.target.bottom(), canvas.size().h); ++y)
            for (int x = std::max(quad.target.x, 0);
                 x < std::min(quad.target.right(), canvas.size().w); ++x)
                blend(&pixels[(static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x)) *
                              4],
                      plain ? tint : sample(quad, {x, y}, atlas.image()));
    }
    sf::Image image;
    image.create(width, height, pixels.data());
    return image;
}

} // namespace ledgehop::paint
