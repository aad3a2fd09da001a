// The pieces of menus and overlays that only draw, and take no input.
#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"

#include <string>
#include <vector>

namespace ledgehop::ui {

/// A dark box with clipped corners and a rim that is lit from the upper left.
void draw_panel(paint::Canvas& canvas, Rect box, paint::Color rim = paint::color::slate);

/// An icon with text to its right. Returns the width of both.
int draw_counter(paint::Canvas& canvas, paint::Art& art, paint::Strip icon, const std::string& text,
                 Point at, paint::Color color = paint::color::cream);

struct TableRow {
    std::string label;
    std::string value;
    paint::Color color = paint::color::silver; ///< The label's colour.
};

/// A panel of small labelled values under a heading. Returns its height.
int draw_table(paint::Canvas& canvas, paint::Font& font, const std::string& heading,
               const std::vector<TableRow>& rows, Point at, int width);

/// The width of the widest line, at the usual scale of 2.
[[nodiscard]] int widest_line(paint::Font& font, const std::vector<std::string>& lines);
/// Draws lines of text `spacing` px apart. Returns where a next line would go.
Point draw_lines(paint::Canvas& canvas, paint::Font& font, const std::vector<std::string>& lines,
                 Point at, int spacing, paint::TextStyle style = {});

struct Series {
    std::string name;
    std::vector<double> values; ///< One for each tick up to the present, or NaN for a gap.
};

/// A small line graph, under its name, its latest value and its range.
void draw_graph(paint::Canvas& canvas, paint::Font& font, const Series& series, Rect box);

/// "1:02.35"
[[nodiscard]] std::string format_time(int ticks);

} // namespace ledgehop::ui
