#pragma once

#include "paint/text/font.hpp"
#include "plot/sampling.hpp"

#include <map>

namespace ledgehop::plot {

inline constexpr int chart_height = 230;

/// One component of the player's velocity over time. `box` holds the chart with its labels.
void draw_velocity_chart(paint::Canvas& canvas, paint::Font& font, const PlotData& data,
                         float Vec2::*component, Rect box);

/// The samples of each watched number, by id and name.
using WatchSeries = std::map<std::pair<Id, std::string>, std::vector<WatchSample>>;

[[nodiscard]] WatchSeries series_of(const PlotData& data);

void draw_watch_chart(paint::Canvas& canvas, paint::Font& font,
                      const WatchSeries::value_type& series, int ticks, Rect box);

} // namespace ledgehop::plot
