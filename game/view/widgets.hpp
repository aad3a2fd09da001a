// The pieces that menus and overlays are made of.
#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"

#include <string>
#include <vector>

namespace ledgehop::view {

/// A dark box with clipped corners and a rim that is lit from the upper left.
void draw_panel(paint::Canvas& canvas, Rect box, paint::Color rim = paint::color::slate);

/// An icon with text to its right. Returns the width of both.
int draw_counter(paint::Canvas& canvas, paint::Art& art, paint::Strip icon, const std::string& text,
                 Point at, paint::Color color = paint::color::cream);

struct Row {
    std::string label;
    std::string value;
    paint::Color color = paint::color::silver; ///< Of the label.
};

/// A panel of small labelled values under a heading. Returns its height.
int draw_table(paint::Canvas& canvas, paint::Font& font, const std::string& heading,
               const std::vector<Row>& rows, Point at, int width);

/// Uncovers the screen with a slanted edge; `part` runs from 0, all covered, to 1.
void draw_wipe(paint::Canvas& canvas, float part);

/// "1:02.35"
[[nodiscard]] std::string format_time(int ticks);

} // namespace ledgehop::view
