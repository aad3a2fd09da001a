#include "paint/images/rasterize.hpp"

#include "physics/swept_box.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace ledgehop::paint {
namespace {

/// Every other channel of two pixels, in the 16-bit lanes of one number, which one product scales.
constexpr std::uint64_t low_bytes = 0x00FF00FF00FF00FF;

using TwoPixels = std::array<Color, 2>;

/// Divides each lane by 255, rounding down.
std::uint64_t divided(std::uint64_t lanes) {
    return (lanes + low_bytes / 255 + (lanes >> 8U & low_bytes)) >> 8U & low_bytes;
}

void blend(Color& pixel, Color color) {
    const int showing_through = pixel.alpha * (255 - color.alpha) / 255;
    const int alpha = color.alpha + showing_through;
    const auto mix = [&](std::uint8_t under, std::uint8_t over) {
        return static_cast<std::uint8_t>((over * color.alpha + under * showing_through) / alpha);
    };
    pixel = {mix(pixel.red, color.red), mix(pixel.green, color.green), mix(pixel.blue, color.blue),
             static_cast<std::uint8_t>(alpha)};
}

/// Lays one colour over the pixels. Over opaque pixels, it does what `blend` does to two at a time.
void paint_over(std::span<Color> pixels, Color color) {
    if (color.alpha == 0)
        return;
    if (color.alpha == 255)
        return static_cast<void>(std::ranges::fill(pixels, color));
    const auto over = std::bit_cast<std::uint64_t>(TwoPixels{color.faded(255), color.faded(255)});
    const std::uint64_t even = (over & low_bytes) * color.alpha;
    const std::uint64_t odd = (over >> 8U & low_bytes) * color.alpha;
    const std::uint64_t rest = 255U - color.alpha;
    for (; pixels.size() >= 2 && (pixels[0].alpha & pixels[1].alpha) == 255;
         pixels = pixels.subspan(2)) {
        std::uint64_t under = 0;
        std::memcpy(&under, pixels.data(), sizeof under);
        const auto mixed =
            std::bit_cast<TwoPixels>(divided(even + (under & low_bytes) * rest) |
                                     divided(odd + (under >> 8U & low_bytes) * rest) << 8U);
        std::memcpy(pixels.data(), mixed.data(), sizeof mixed);
    }
    for (Color& pixel : pixels)
        blend(pixel, color);
}

/// How far a point is across and down the quad's target, from 0 to 1 inside it.
Vec2 part_at(const Quad& quad, Vec2 point) {
    const auto fraction = [](float place, int start, int length) {
        return (place - static_cast<float>(start)) / static_cast<float>(length);
    };
    return {fraction(point.x, quad.target.x, quad.target.w),
            fraction(point.y, quad.target.y, quad.target.h)};
}

Point texel_at(const Quad& quad, Vec2 part) {
    const auto texel = [](float share, int start, int length) {
        return start + std::min(static_cast<int>(share * static_cast<float>(length)), length - 1);
    };
    const Vec2 from = source_point(quad.style, part);
    return {texel(from.x, quad.source.x, quad.source.w),
            texel(from.y, quad.source.y, quad.source.h)};
}

Vec2 middle_of(int x, int y) {
    return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
}

void fill(Image& image, Rect area, Color color) {
    for (int y = area.y; y < area.bottom(); ++y)
        paint_over({&image[{area.x, y}], static_cast<std::size_t>(area.w)}, color);
}

/// One row of a quad's pixels. Pixel art is enlarged, so the same row is laid down several times.
class Scanline {
public:
    /// `columns` has the offset from `texels` of each pixel's texel.
    void sample(const Color* texels, std::span<const int> columns, Color tint) {
        pixels_.resize(columns.size());
        std::ranges::transform(columns, pixels_.begin(),
                               [&](int column) { return texels[column]; });
        if (tint != Color{})
            apply(tint);
        runs_.clear();
        for (auto first = pixels_.begin(); first != pixels_.end();) {
            const Color color = *first;
            const auto end =
                color.alpha == 0 || color.alpha == 255
                    ? std::find_if(first, pixels_.end(),
                                   [&](Color other) { return other.alpha != color.alpha; })
                    : std::find_if(first, pixels_.end(),
                                   [&](Color other) { return !is_same(other, color); });
            if (color.alpha != 0)
                runs_.push_back({first - pixels_.begin(), end - first});
            first = end;
        }
    }

    void paint(Color* row) const {
        for (const auto [first, length] : runs_) {
            const Color* const from = pixels_.data() + first;
            if (from->alpha == 255)
                std::copy_n(from, length, row + first);
            else
                paint_over({row + first, static_cast<std::size_t>(length)}, *from);
        }
    }

private:
    /// Pixels that are all opaque, or all of one translucent colour.
    struct Run {
        std::ptrdiff_t first;
        std::ptrdiff_t length;
    };

    static bool is_same(Color a, Color b) {
        return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
    }

    /// Most pixels have the colour of the last.
    void apply(Color tint) {
        Color last = color::clear;
        Color result = tinted(last, tint);
        for (Color& pixel : pixels_) {
            if (!is_same(pixel, last))
                result = tinted(last = pixel, tint);
            pixel = result;
        }
    }

    std::vector<Color> pixels_;
    std::vector<Run> runs_;
};

/// A pixel's texel is the sum of an offset for its column and one for its row. `columns` and `line`
/// only lend their memory.
void draw_upright(Image& image, Rect area, const Quad& quad, const Image& atlas,
                  std::vector<int>& columns, Scanline& line) {
    const auto index_at = [&](int x, int y) {
        const Point texel = texel_at(quad, part_at(quad, middle_of(x, y)));
        return texel.y * atlas.size().w + texel.x;
    };
    const int corner = index_at(area.x, area.y);
    columns.clear();
    for (int x = area.x; x < area.right(); ++x)
        columns.push_back(index_at(x, area.y) - corner);

    const Color* sampled = nullptr;
    for (int y = area.y; y < area.bottom(); ++y) {
        if (const Color* texels = atlas.row(0).data() + index_at(area.x, y); texels != sampled)
            line.sample(sampled = texels, columns, quad.style.tint);
        line.paint(&image[{area.x, y}]);
    }
}

void draw_turned(Image& image, Rect area, const Quad& quad, const Image& atlas) {
    const Rotation turned_back{quad.target, -quad.style.turns};
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            if (const Vec2 part = part_at(quad, turned_back(middle_of(x, y)));
                part.x >= 0 && part.x < 1 && part.y >= 0 && part.y < 1)
                paint_over({&image[{x, y}], 1},
                           tinted(atlas[texel_at(quad, part)], quad.style.tint));
}

} // namespace

Image rasterize(const Canvas& canvas, const Atlas& atlas, Color background) {
    Image image{canvas.size(), background};
    std::vector<int> columns;
    Scanline line;
    for (const Quad& quad : canvas.quads()) {
        const Image& pixels = (quad.atlas != nullptr ? *quad.atlas : atlas).image();
        const Rect area =
            physics::common_part(bounds_of(quad), {0, 0, canvas.size().w, canvas.size().h});
        if (area.w <= 0 || area.h <= 0)
            continue;
        if (quad.style.turns != 0)
            draw_turned(image, area, quad, pixels);
        else if (quad.source == Atlas::white)
            fill(image, area, quad.style.tint);
        else
            draw_upright(image, area, quad, pixels, columns, line);
    }
    return image;
}

} // namespace ledgehop::paint
