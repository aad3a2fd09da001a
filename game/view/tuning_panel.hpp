// Sliders for the inspected body, and a plot of its last seconds.
#pragma once

#include "paint/canvas.hpp"
#include "paint/text/font.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::view {

struct Slider {
    std::string name;
    std::string value;
    float part = 0; ///< From 0 to 1.
    bool is_changed = false;
    bool is_set_by_map = false; ///< So this body will not follow it.
};

struct Series {
    std::string name;
    /// One for each tick, up to the present one. NaN where there is none.
    std::vector<double> values;
};

struct TuningPanel {
    static constexpr int width = 250;
    static constexpr std::size_t most_sliders = 10;

    Point corner;
    std::string heading;
    std::vector<Slider> sliders;
    std::size_t chosen = 0;
    std::size_t first_shown = 0;
    std::vector<Series> plots;

    [[nodiscard]] Rect box() const;
    /// The one whose row is at a pixel of the screen.
    [[nodiscard]] std::optional<std::size_t> slider_at(Point pixel) const;
    [[nodiscard]] bool is_over_tracks(Point pixel) const;
    /// How far along the tracks that pixel is, from 0 to 1.
    [[nodiscard]] float part_at(Point pixel) const;

    void draw(paint::Canvas& canvas, paint::Font& font) const;
};

} // namespace ledgehop::view
