#pragma once

#include "paint/art.hpp"
#include "paint/images/rasterize.hpp"

#include <bit>
#include <cstdint>
#include <vector>

namespace ledgehop::test {

/// What the canvas shows in the box, row by row.
inline std::vector<std::uint32_t> pixels_in(const paint::Canvas& canvas, const paint::Art& art,
                                            Rect box) {
    const paint::Image image = paint::rasterize(canvas, art.atlas());
    std::vector<std::uint32_t> pixels;
    for (int y = box.y; y < box.bottom(); ++y)
        for (int x = box.x; x < box.right(); ++x)
            pixels.push_back(std::bit_cast<std::uint32_t>(image[{x, y}]));
    return pixels;
}

} // namespace ledgehop::test
