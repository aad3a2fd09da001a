#pragma once

#include "paint/canvas.hpp"

namespace ledgehop::paint {

/// Scales a part of the image. Each pixel is the mean of the area that it covers, and no pixel from
/// outside the part bleeds in. What lies outside the image is transparent.
[[nodiscard]] Image resized(const Image& image, Rect part, Size size);

/// The size of the bounding box of a rotated rectangle.
[[nodiscard]] Size turned_size(Size size, double degrees);
/// Applies the style, which must not swap width and height, and then rotates clockwise.
[[nodiscard]] Image turned(const Image& image, Style style, double degrees);

} // namespace ledgehop::paint
