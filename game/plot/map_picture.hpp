#pragma once

#include "paint/scenery.hpp"
#include "plot/sampling.hpp"

namespace ledgehop::plot {

inline constexpr paint::Color paper{0xfd, 0xfb, 0xf4};

/// The map, and as much of the air above it as the run reaches.
[[nodiscard]] Rect plotted_area(const level::StageMap& stage, const PlotData& data);

/// How map pixels become a picture's.
struct MapScale {
    /// A very large area is scaled down, and a tiny area is scaled up.
    explicit MapScale(Rect area);

    int numerator = 1;
    int denominator = 1;

    [[nodiscard]] int of(int pixels) const {
        return static_cast<int>(std::int64_t{pixels} * numerator / denominator);
    }
    [[nodiscard]] Rect of(Rect box) const {
        return {of(box.x), of(box.y), std::max(of(box.right()) - of(box.x), 1),
                std::max(of(box.bottom()) - of(box.y), 1)};
    }
};

/// Draws the map as it starts, with rulers, paths and events, and the plotted area's top left
/// corner at `at`. Call this first, since it may paint over the rest of the canvas.
void draw_map(paint::Canvas& canvas, paint::Art& art, const paint::Scenery& scenery,
              const level::Level& level, const PlotData& data, Point at);

} // namespace ledgehop::plot
