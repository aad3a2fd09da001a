// The colours and symbols of a plot, and the key to them.
#pragma once

#include "paint/text/font.hpp"
#include "plot/survey.hpp"

#include <map>

namespace ledgehop::plot {

/// Whether a plot shows that event. The rest would only clutter it.
[[nodiscard]] bool is_marked(const sim::BodyEvent& event, bool is_player);

/// Events differ in shape as well as in colour.
void draw_mark(paint::Canvas& canvas, Event event, Point center);

/// A colour for each kind that has a path, by Sample::kind.
using PathColors = std::map<int, paint::Color>;
[[nodiscard]] PathColors choose_path_colors(const Survey& survey);

/// Lists only what the plot has, in as many rows as it takes. Returns its height.
int draw_key(paint::Canvas& canvas, paint::Font& font, const Survey& survey,
             const level::Catalog& catalog, Point at, int width);

} // namespace ledgehop::plot
