#pragma once

#include "paint/font.hpp"
#include "plot/survey.hpp"

namespace ledgehop::plot {

inline constexpr int chart_height = 230;

/// One component of the player's velocity over time. `box` holds the chart with its labels.
void draw_velocity_chart(paint::Canvas& canvas, paint::Font& font, const Survey& survey,
                         float Vec2::*component, Rect box);

} // namespace ledgehop::plot
