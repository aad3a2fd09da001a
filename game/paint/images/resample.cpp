#include "paint/images/resample.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ledgehop::paint {
namespace {

/// The source pixels that one target pixel covers along an axis, each with its weight.
using Shares = std::vector<std::pair<int, float>>;

std::vector<Shares> shares_along(int start, int length, int target, int image_length) {
    std::vector<Shares> all(static_cast<std::size_t>(target));
    const double step = static_cast<double>(length) / target;
    for (double index = 0; Shares & shares : all) {
        const double from = index * step;
        const double to = ++index * step;
        for (int pixel = static_cast<int>(from); pixel < to && start + pixel < image_length;
             ++pixel)
            shares.emplace_back(start + pixel, static_cast<float>((std::min<double>(pixel + 1, to) -
                                                                   std::max<double>(pixel, from)) /
                                                                  step));
    }
    return all;
}

/// Colours count by their alpha, or clear pixels would darken the edges.
Color mean_of(const Image& image, const Shares& across, const Shares& down) {
    std::array<float, 4> sum{};
    for (const auto& [y, row_share] : down) {
        for (const auto& [x, column_share] : across) {
            const auto [red, green, blue, alpha] = image[{x, y}];
            const float weight = row_share * column_share * static_cast<float>(alpha);
            sum = {sum[0] + weight * static_cast<float>(red),
                   sum[1] + weight * static_cast<float>(green),
                   sum[2] + weight * static_cast<float>(blue), sum[3] + weight};
        }
    }
    if (sum[3] <= 0)
        return color::clear;
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::min(value + 0.5F, 255.0F));
    };
    return {byte(sum[0] / sum[3]), byte(sum[1] / sum[3]), byte(sum[2] / sum[3]), byte(sum[3])};
}

std::pair<double, double> cosine_and_sine(double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

Image resized(const Image& image, Rect part, Size size) {
    const std::vector<Shares> across = shares_along(part.x, part.w, size.w, image.size().w);
    const std::vector<Shares> down = shares_along(part.y, part.h, size.h, image.size().h);
    Image result{size};
    for (int y = 0; const Shares& row : down) {
        for (int x = 0; const Shares& column : across)
            result[{x++, y}] = mean_of(image, column, row);
        ++y;
    }
    return result;
}

Size turned_size(Size size, double degrees) {
    const auto [cosine, sine] = cosine_and_sine(degrees);
    const auto whole = [](double length) { return static_cast<int>(std::ceil(length - 0.01)); };
    return {whole(std::abs(size.w * cosine) + std::abs(size.h * sine)),
            whole(std::abs(size.w * sine) + std::abs(size.h * cosine))};
}

Image turned(const Image& image, Style style, double degrees) {
    const auto [cosine, sine] = cosine_and_sine(degrees);
    const auto [width, height] = image.size();
    Image result{turned_size(image.size(), degrees)};
    for (int y = 0; y < result.size().h; ++y) {
        for (int x = 0; x < result.size().w; ++x) {
            const double right = x + 0.5 - result.size().w / 2.0;
            const double below = y + 0.5 - result.size().h / 2.0;
            const Vec2 from = source_point(
                style, {static_cast<float>((right * cosine + below * sine) / width + 0.5),
                        static_cast<float>((below * cosine - right * sine) / height + 0.5)});
            const Point pixel{static_cast<int>(std::floor(from.x * static_cast<float>(width))),
                              static_cast<int>(std::floor(from.y * static_cast<float>(height)))};
            if (pixel.x >= 0 && pixel.x < width && pixel.y >= 0 && pixel.y < height)
                result[{x, y}] = image[pixel];
        }
    }
    return result;
}

} // namespace ledgehop::paint
