#include "plot/plot.hpp"

#include "base/messages.hpp"
#include "paint/images/rasterize.hpp"
#include "plot/chart.hpp"
#include "plot/map_picture.hpp"
#include "plot/marks.hpp"

#include <algorithm>

namespace ledgehop::plot {

paint::Image draw_plot(paint::Art& art, const paint::Scenery& scenery, const level::Level& level,
                       const PlotData& data, const Caption& caption) {
    constexpr Point map_corner{90, 104};
    constexpr int right_margin = 50;
    const Rect area = plotted_area(level.stage, data);
    const Rect map = MapScale{area}.of(area);
    const int width = std::max(map.w, 820);
    const int key_top = map_corner.y + map.h + 24;
    paint::Font& font = art.font();

    paint::Canvas unseen{{}};
    const int charts_top = key_top + draw_key(unseen, font, data, level.catalog, {}, width) + 8;
    const bool has_charts =
        std::ranges::count(data.samples, PlotSample::Type::velocity, &PlotSample::type) > 0;

    const WatchSeries watches = series_of(data);
    const int watches_top = charts_top + (has_charts ? 2 * chart_height : 0);
    paint::Canvas canvas{{map_corner.x + width + right_margin,
                          watches_top + static_cast<int>(watches.size()) * chart_height}};
    canvas.fill(canvas.visible(), paper);
    draw_map(canvas, art, scenery, level, data, map_corner);
    font.draw(canvas, font.shorten(caption.title, 3, width), {map_corner.x, 8},
              {paint::color::ink, 3});
    font.draw(canvas, tr("{} Rulers in px.", caption.subtitle), {map_corner.x, 46},
              {paint::color::slate});
    draw_key(canvas, font, data, level.catalog, {map_corner.x, key_top}, width);
    if (has_charts) {
        const Rect box{map_corner.x, charts_top, width, chart_height};
        draw_velocity_chart(canvas, font, data, &Vec2::x, box);
        draw_velocity_chart(canvas, font, data, &Vec2::y, box.moved(0, chart_height));
    }
    for (Rect box{map_corner.x, watches_top, width, chart_height}; const auto& series : watches) {
        draw_watch_chart(canvas, font, series, data.ticks, box);
        box.y += chart_height;
    }
    return paint::rasterize(canvas, art.atlas());
}

} // namespace ledgehop::plot
