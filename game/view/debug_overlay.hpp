#pragma once

#include "paint/canvas.hpp"
#include "paint/text/font.hpp"
#include "sim/report.hpp"
#include "view/stage_view.hpp"

#include <string>

namespace ledgehop::view {

/// What the overlays read.
struct Inspected {
    const level::Level& level;
    const sim::World& world;
    const sim::TickReport& report;
    const StageView& view;
};

/// Green for a yes and orange for a no; an enemy's own shapes are pink.
[[nodiscard]] paint::Color color_of(const sim::Query& query);

// The canvas must look from the camera for these two.
void draw_query(paint::Canvas& canvas, const sim::Query& query);
void draw_debug_shapes(paint::Canvas& canvas, const Inspected& seen, float part);

/// Draws the player's numbers, and a legend of the colours.
void draw_debug_panel(paint::Canvas& canvas, paint::Font& font, const Inspected& seen,
                      const std::string& map_file);

} // namespace ledgehop::view
