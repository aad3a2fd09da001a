#pragma once

#include "paint/canvas.hpp"

namespace ledgehop::paint {

/// That part of the image at another size. Each pixel is the mean of the area that it covers, and
/// none from outside the part bleeds in. What lies outside the image is clear.
[[nodiscard]] Image resized(const Image& image, Rect part, Size size);

/// The size of the box round one that is turned.
[[nodiscard]] Size turned_size(Size size, double degrees);
/// Drawn in that style, which may not swap its sides, and then turned clockwise.
[[nodiscard]] Image turned(const Image& image, Style style, double degrees);

} // namespace ledgehop::paint
