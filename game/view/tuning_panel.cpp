#include "view/tuning_panel.hpp"

#include "base/messages.hpp"
#include "view/screen.hpp"
#include "view/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::view {
namespace {

constexpr int panel_padding = 10;
constexpr int panel_heading = 32;
constexpr int slider_height = 15;
constexpr int plot_height = 38;
constexpr int track_left = 112;
constexpr int track_width = 88;

std::size_t shown_count(const TuningPanel& panel) {
    return std::min(panel.sliders.size() - panel.first_shown, TuningPanel::most_sliders);
}

std::vector<std::string> hints_for(const TuningPanel& panel) {
    if (panel.sliders.empty())
        return {tr("It has no numbers to tune.")};
    std::vector<std::string> hints{tr("Drag, or PgUp/PgDn and -/=.  F7 saves.")};
    if (panel.sliders.size() > TuningPanel::most_sliders)
        hints.push_back(tr("{} to {} of {}; the wheel shows more.", panel.first_shown + 1,
                           panel.first_shown + shown_count(panel), panel.sliders.size()));
    if (std::ranges::any_of(panel.sliders, &Slider::is_set_by_map))
        hints.push_back(tr("* This body has a value of its own."));
    return hints;
}

void draw_slider(paint::Canvas& canvas, paint::Font& font, const Slider& slider, Point at,
                 bool is_chosen) {
    using namespace paint::color;
    if (is_chosen)
        canvas.fill({at.x + 5, at.y - 1, TuningPanel::width - 10, slider_height}, slate.faded(150));
    font.draw(canvas,
              font.shorten((slider.is_set_by_map ? "*" : "") + slider.name, 1,
                           track_left - panel_padding - 4),
              at + Point{panel_padding, 0}, {silver, 1});
    const Rect track{at.x + track_left, at.y + 5, track_width, 3};
    const int knob = between(0, track.w, slider.part);
    canvas.fill(track, steel.faded(120));
    canvas.fill({track.x, track.y, knob, track.h}, slider.is_changed ? gold : mint);
    canvas.fill({track.x + knob - 2, track.y - 4, 4, 11}, cream);
    font.draw(canvas, slider.value, at + Point{TuningPanel::width - panel_padding, 0},
              {slider.is_changed ? gold : white, 1, paint::Align::right});
}

void draw_series(paint::Canvas& canvas, paint::Font& font, const Series& series, Rect box) {
    using namespace paint::color;
    double low = 0;
    double high = 0;
    for (const double value : series.values)
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    const Rect graph{box.x, box.y + 13, box.w, box.h - 15};
    const auto y_of = [&](double value) {
        // In halves, so that the widest range stays finite.
        return between(graph.bottom() - 1, graph.y,
                       high > low ? static_cast<float>((value / 2 - low / 2) / (high / 2 - low / 2))
                                  : 0);
    };
    canvas.fill(graph, ink);
    canvas.fill({graph.x, y_of(0), graph.w, 1}, slate);
    std::optional<Point> last;
    for (int index = 0; const double value : series.values) {
        const int x = graph.x + index++ * graph.w / static_cast<int>(series.values.size());
        const std::optional<Point> next =
            std::isfinite(value) ? std::optional{Point{x, y_of(value)}} : std::nullopt;
        if (next)
            canvas.line(last.value_or(*next), *next, mint);
        last = next;
    }
    const std::string now =
        std::isnan(series.values.back()) ? "" : fmt::format(" {:.5g}", series.values.back());
    font.draw(canvas, font.shorten(series.name, 1, 90) + now, {box.x, box.y}, {white, 1});
    font.draw(canvas, tr("{:.4g} to {:.4g}", low, high), {box.right(), box.y},
              {steel, 1, paint::Align::right});
}

} // namespace

Rect TuningPanel::box() const {
    const auto rows = static_cast<int>(shown_count(*this) + hints_for(*this).size());
    return {corner.x, corner.y, width,
            panel_heading + rows * slider_height + static_cast<int>(plots.size()) * plot_height +
                10};
}

std::optional<std::size_t> TuningPanel::slider_at(Point pixel) const {
    const Rect rows{corner.x, corner.y + panel_heading, width,
                    static_cast<int>(shown_count(*this)) * slider_height};
    if (!is_over(pixel, rows))
        return std::nullopt;
    return first_shown + static_cast<std::size_t>((pixel.y - rows.y) / slider_height);
}

bool TuningPanel::is_over_tracks(Point pixel) const {
    return std::abs(pixel.x - corner.x - track_left - track_width / 2) <= track_width / 2 + 4;
}

float TuningPanel::part_at(Point pixel) const {
    return std::clamp(static_cast<float>(pixel.x - corner.x - track_left) / track_width, 0.0F,
                      1.0F);
}

void TuningPanel::draw(paint::Canvas& canvas, paint::Font& font) const {
    draw_panel(canvas, box());
    font.draw(canvas, font.shorten(heading, 2, width - 2 * panel_padding),
              corner + Point{panel_padding, 6}, {paint::color::gold});
    Point pen = corner + Point{0, panel_heading};
    for (std::size_t index = first_shown; index < first_shown + shown_count(*this);
         ++index, pen.y += slider_height)
        draw_slider(canvas, font, sliders[index], pen, index == chosen);
    pen.x += panel_padding;
    for (const std::string& hint : hints_for(*this)) {
        font.draw(canvas, hint, pen, {paint::color::steel, 1});
        pen.y += slider_height;
    }
    for (const Series& series : plots) {
        draw_series(canvas, font, series,
                    {pen.x, pen.y + 2, width - 2 * panel_padding, plot_height});
        pen.y += plot_height;
    }
}

} // namespace ledgehop::view
