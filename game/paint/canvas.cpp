#include "paint/canvas.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace ledgehop::paint {
namespace {

/// A line that is wider than it is tall, as horizontal runs. Only columns from `first` up to
/// `end` are walked, so a line that is mostly out of sight costs no more than a short one.
template <class Run>
void trace_runs(Point from, Point to, int first, int end, Run run) {
    if (from.x > to.x)
        std::swap(from, to);
    const std::int64_t length = std::max(to.x - from.x, 1);
    const auto y_at = [&](int x) {
        const std::int64_t rise = std::int64_t{x - from.x} * (to.y - from.y);
        return from.y + static_cast<int>((2 * rise + (rise < 0 ? -length : length)) / (2 * length));
    };
    const int last = std::min(to.x, end);
    for (int start = std::max(from.x, first), x = start; x <= last; ++x) {
        if (x == last || y_at(x + 1) != y_at(start)) {
            run(Point{start, y_at(start)}, x - start + 1);
            start = x + 1;
        }
    }
}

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

void Canvas::clear() {
    quads_.clear();
    origin_ = {};
}

void Canvas::draw(Rect source, Rect target, Style style) {
    if (target.w > 0 && target.h > 0 && target.overlaps(visible()))
        quads_.push_back({source, target.moved(-origin_.x, -origin_.y), style});
}

void Canvas::draw_at(Rect source, Point top_left, Style style) {
    draw(source, {top_left.x, top_left.y, source.w * art_scale, source.h * art_scale}, style);
}

void Canvas::outline(Rect box, Color color, int width) {
    fill({box.x, box.y, box.w, width}, color);
    fill({box.x, box.bottom() - width, box.w, width}, color);
    fill({box.x, box.y + width, width, box.h - 2 * width}, color);
    fill({box.right() - width, box.y + width, width, box.h - 2 * width}, color);
}

void Canvas::line(Point from, Point to, Color color, int width) {
    const Rect view = visible();
    const int half = width / 2;
    if (std::abs(to.x - from.x) >= std::abs(to.y - from.y))
        trace_runs(from, to, view.x, view.right(), [&](Point start, int length) {
            fill({start.x - half, start.y - half, length + width - 1, width}, color);
        });
    else
        trace_runs({from.y, from.x}, {to.y, to.x}, view.y, view.bottom(),
                   [&](Point start, int length) {
                       fill({start.y - half, start.x - half, width, length + width - 1}, color);
                   });
}

Vec2 source_point(Style style, Vec2 target) {
    for (int turn = 0; turn < style.quarter_turns; ++turn)
        target = {target.y, 1 - target.x};
    return {style.flip_x ? 1 - target.x : target.x, style.flip_y ? 1 - target.y : target.y};
}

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
