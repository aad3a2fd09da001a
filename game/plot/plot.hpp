#pragma once

#include "paint/scenery.hpp"
#include "plot/sampling.hpp"

#include <string>

namespace ledgehop::plot {

struct Caption {
    std::string title;
    std::string subtitle;
};

/// The whole map with each body's path and events, a key, and charts of the player's velocity.
/// Needs no display.
[[nodiscard]] paint::Image draw_plot(paint::Art& art, const paint::Scenery& scenery,
                                     const level::Level& level, const PlotData& data,
                                     const Caption& caption);

} // namespace ledgehop::plot
