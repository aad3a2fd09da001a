#include "paint/images/rasterize.hpp"

#include "physics/swept_box.hpp"

#include <algorithm>
#include <bit>

namespace ledgehop::paint {
namespace {

// A colour's four channels, in the 16-bit lanes of one number, so that one product scales them all.
constexpr std::uint64_t low_bytes = 0x00FF00FF00FF00FF;

std::uint64_t lanes_of(Color color) {
    const std::uint64_t bits = std::bit_cast<std::uint32_t>(color);
    return (bits | bits << 24U) & low_bytes;
}

/// Divides each lane by 255, rounding down.
Color color_of_products(std::uint64_t lanes) {
    lanes = (lanes + low_bytes / 255 + (lanes >> 8U & low_bytes)) >> 8U & low_bytes;
    return std::bit_cast<Color>(static_cast<std::uint32_t>(lanes | lanes >> 24U));
}

[[gnu::noinline]] void blend_over_translucent(Color& pixel, Color color) {
    const int showing_through = pixel.alpha * (255 - color.alpha) / 255;
    const int alpha = color.alpha + showing_through;
    const auto mix = [&](std::uint8_t under, std::uint8_t over) {
        return static_cast<std::uint8_t>((over * color.alpha + under * showing_through) / alpha);
    };
    pixel = {mix(pixel.red, color.red), mix(pixel.green, color.green), mix(pixel.blue, color.blue),
             static_cast<std::uint8_t>(alpha)};
}

/// A colour that is made ready to be laid over many pixels.
class Brush {
public:
    explicit Brush(Color color)
        : color_{color}, share_{lanes_of({color.red, color.green, color.blue, 255}) * color.alpha} {
    }

    void paint(Color& pixel) const {
        if (color_.alpha == 0)
            return;
        if (color_.alpha == 255)
            pixel = color_;
        else if (pixel.alpha == 255)
            pixel = color_of_products(share_ + lanes_of(pixel) * (255U - color_.alpha));
        else
            blend_over_translucent(pixel, color_);
    }

private:
    Color color_;
    std::uint64_t share_;
};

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
    const Brush brush{color};
    for (int y = area.y; y < area.bottom(); ++y)
        for (Color& pixel : image.row(y).subspan(static_cast<std::size_t>(area.x),
                                                 static_cast<std::size_t>(area.w)))
            brush.paint(pixel);
}

/// A pixel's texel is the sum of an offset for its column and one for its row. `columns` only lends
/// its memory.
void draw_upright(Image& image, Rect area, const Quad& quad, const Image& atlas,
                  std::vector<int>& columns) {
    const auto index_at = [&](int x, int y) {
        const Point texel = texel_at(quad, part_at(quad, middle_of(x, y)));
        return texel.y * atlas.size().w + texel.x;
    };
    const int corner = index_at(area.x, area.y);
    columns.clear();
    for (int x = area.x; x < area.right(); ++x)
        columns.push_back(index_at(x, area.y) - corner);

    // Most pixels have the colour of the last.
    Color last = color::clear;
    Brush brush{last};
    const Color* opaque_texels = nullptr; // Those of the row above, if that row hid all under it.
    for (int y = area.y; y < area.bottom(); ++y) {
        const Color* const texels = atlas.row(0).data() + index_at(area.x, y);
        Color* pixel = &image[{area.x, y}];
        if (texels == opaque_texels) {
            std::copy_n(&image[{area.x, y - 1}], area.w, pixel);
            continue;
        }
        std::uint8_t opacity = quad.style.tint.alpha;
        for (const int column : columns) {
            const Color texel = texels[column];
            if (std::bit_cast<std::uint32_t>(texel) != std::bit_cast<std::uint32_t>(last))
                brush = Brush{tinted(last = texel, quad.style.tint)};
            opacity &= texel.alpha;
            brush.paint(*pixel++);
        }
        opaque_texels = opacity == 255 ? texels : nullptr;
    }
}

void draw_turned(Image& image, Rect area, const Quad& quad, const Image& atlas) {
    const Rotation turned_back{quad.target, -quad.style.turns};
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            if (const Vec2 part = part_at(quad, turned_back(middle_of(x, y)));
                part.x >= 0 && part.x < 1 && part.y >= 0 && part.y < 1)
                Brush{tinted(atlas[texel_at(quad, part)], quad.style.tint)}.paint(image[{x, y}]);
}

} // namespace

Image rasterize(const Canvas& canvas, const Atlas& atlas, Color background) {
    Image image{canvas.size(), background};
    std::vector<int> columns;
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
            draw_upright(image, area, quad, pixels, columns);
    }
    return image;
}

} // namespace ledgehop::paint
