#pragma once

#include "paint/colors.hpp"

#include <ledgehop/geometry.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ledgehop::paint {

/// Pixels in memory, in the form that libpng and the graphics card take.
class Image {
public:
    Image() = default;
    explicit Image(Size size, Color fill = color::clear)
        : size_{size}, pixels_(index_of({0, size.h}), fill) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Color& operator[](Point pixel) { return pixels_[index_of(pixel)]; }
    [[nodiscard]] Color operator[](Point pixel) const { return pixels_[index_of(pixel)]; }

    [[nodiscard]] std::span<Color> row(int y) {
        return std::span{pixels_}.subspan(index_of({0, y}), static_cast<std::size_t>(size_.w));
    }
    [[nodiscard]] std::span<const Color> row(int y) const {
        return std::span{pixels_}.subspan(index_of({0, y}), static_cast<std::size_t>(size_.w));
    }

    /// Red, green, blue and alpha for each pixel, row by row.
    [[nodiscard]] std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(pixels_.data()); }
    [[nodiscard]] const std::uint8_t* bytes() const {
        return reinterpret_cast<const std::uint8_t*>(pixels_.data());
    }

    /// The picture must fit.
    void paste(const Image& picture, Point top_left) {
        for (int y = 0; y < picture.size_.h; ++y)
            std::copy_n(&picture.pixels_[picture.index_of({0, y})], picture.size_.w,
                        &(*this)[top_left + Point{0, y}]);
    }

    /// The box must lie within the image.
    [[nodiscard]] Image part(Rect box) const {
        Image cut{{box.w, box.h}};
        for (int y = 0; y < box.h; ++y)
            std::copy_n(&pixels_[index_of({box.x, box.y + y})], box.w, &cut[{0, y}]);
        return cut;
    }

private:
    [[nodiscard]] std::size_t index_of(Point pixel) const {
        return static_cast<std::size_t>(std::int64_t{pixel.y} * size_.w + pixel.x);
    }

    Size size_;
    std::vector<Color> pixels_;
};

} // namespace ledgehop::paint
