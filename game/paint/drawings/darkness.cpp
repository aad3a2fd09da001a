#include "paint/drawings/darkness.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ledgehop::paint {
namespace {

constexpr int block = 2 * art_scale; // px
constexpr int shades = 4;
constexpr Color dark{0x0a, 0x08, 0x16};

/// The shade of each block of the screen, from 0 in full light to `shades`.
class ShadeGrid {
public:
    /// The blocks line up with the map, so a still light's rim stays the same as the camera moves.
    explicit ShadeGrid(Rect view)
        : corner_{view.x & -block, view.y & -block}, columns_{view.w / block + 2},
          rows_{view.h / block + 2}, shades_(static_cast<std::size_t>(columns_ * rows_), shades) {}

    /// The light is full within 55% of its radius, and fades in equal rings from there.
    void add_light(Point center, int radius) {
        center = center - corner_;
        for (int shade = 0; shade < shades; ++shade)
            add_disc(center, radius * (0.55 + 0.45 * shade / (shades - 1)), shade);
    }

    void paint(Canvas& canvas, float darkness) const {
        for (int row = 0; row < rows_; ++row) {
            const auto first = shades_.begin() + std::ptrdiff_t{row} * columns_;
            for (int column = 0, end = 0; column < columns_; column = end) {
                const std::uint8_t shade = first[column];
                while (end < columns_ && first[end] == shade)
                    ++end;
                if (shade > 0)
                    canvas.fill({corner_.x + column * block, corner_.y + row * block,
                                 (end - column) * block, block},
                                dark.faded(static_cast<int>(255 * darkness) * shade / shades));
            }
        }
    }

private:
    void add_disc(Point center, double radius, int shade) {
        const auto block_at = [](double place, int count) {
            return static_cast<int>(std::clamp<double>(std::round(place / block), 0, count));
        };
        for (int row = block_at(center.y - radius, rows_); row < block_at(center.y + radius, rows_);
             ++row) {
            const double y = (row + 0.5) * block - center.y;
            const double half = std::sqrt(std::max(radius * radius - y * y, 0.0));
            const auto first = shades_.begin() + std::ptrdiff_t{row} * columns_;
            std::for_each(first + block_at(center.x - half, columns_),
                          first + block_at(center.x + half, columns_), [&](std::uint8_t& each) {
                              each = std::min(each, static_cast<std::uint8_t>(shade));
                          });
        }
    }

    Point corner_;
    int columns_;
    int rows_;
    std::vector<std::uint8_t> shades_;
};

} // namespace

void paint_darkness(Canvas& canvas, const sim::Picture& picture) {
    if (picture.darkness <= 0)
        return;
    const Rect view = canvas.visible();
    ShadeGrid grid{view};
    for (const sim::Drawing& drawing : picture.drawings)
        if (drawing.shape == sim::Shape::light)
            grid.add_light(drawing.on_screen ? drawing.from + Point{view.x, view.y} : drawing.from,
                           drawing.size);
    grid.paint(canvas, picture.darkness);
}

} // namespace ledgehop::paint
