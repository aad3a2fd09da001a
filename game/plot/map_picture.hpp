#pragma once

#include "paint/scenery.hpp"
#include "plot/survey.hpp"

namespace ledgehop::plot {

inline constexpr paint::Color paper{0xfd, 0xfb, 0xf4};

/// The map, and as much of the air above it as the run reaches.
[[nodiscard]] Rect plotted_area(const level::StageMap& stage, const Survey& survey);

/// How map pixels become a picture's.
struct MapScale {
    /// A very large area is scaled down, and a tiny one up.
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

/// The map as it starts, with rulers, paths and events. The plotted area's top left corner goes at
/// `at`. It is the first thing on the paper.
void draw_map(paint::Canvas& canvas, paint::Art& art, const paint::Scenery& scenery,
              const level::Level& level, const Survey& survey, Point at);

} // namespace ledgehop::plot
