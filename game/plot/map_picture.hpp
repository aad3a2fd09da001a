#pragma once

#include "paint/art.hpp"
#include "plot/survey.hpp"

#include <string>

namespace ledgehop::plot {

/// How map pixels become a picture's.
struct MapScale {
    /// A very large map is scaled down, and a tiny one up.
    explicit MapScale(const level::StageMap& stage);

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

/// The map as it starts, with rulers, paths and events. Its top left corner goes at `at`.
void draw_map(paint::Canvas& canvas, paint::Art& art, const level::Level& level,
              const Survey& survey, const std::string& theme, Point at);

} // namespace ledgehop::plot
