#pragma once

#include "editor/model/viewport.hpp"
#include "level/cell.hpp"
#include "paint/text/font.hpp"

#include <span>

namespace ledgehop::editor {

/// Draws marks at px of the map. The marks are equally thick at any zoom, and show on any scenery.
struct Overlay {
    paint::Canvas& canvas;
    paint::Font& font;
    const Viewport& view;

    /// The line has a gap where a point is far from the last, as after a door or a death.
    void trace(std::span<const Point> points, paint::Color color) const;
    void line(Point from, Point to, paint::Color color) const;
    void dot(Point point, int size, paint::Color color) const;
    void cross(Point point, paint::Color color) const;
    void frame(Rect box, paint::Color color) const;
    /// Draws the text just above the point.
    void label(Point point, const std::string& text, paint::Color color) const;
};

} // namespace ledgehop::editor
