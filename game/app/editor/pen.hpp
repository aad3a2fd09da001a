#pragma once

#include "editor/model/viewport.hpp"
#include "level/cell.hpp"
#include "paint/text/font.hpp"

#include <span>

namespace ledgehop::app {

/// Draws marks at px of the map, as thick at any zoom, and so that they show on any scenery.
struct Pen {
    paint::Canvas& canvas;
    paint::Font& font;
    const editor::Viewport& view;

    /// It is broken where a point is far from the last, as after a door or a death.
    void trace(std::span<const Point> points, paint::Color color) const;
    void line(Point from, Point to, paint::Color color) const;
    void dot(Point point, int size, paint::Color color) const;
    void cross(Point point, paint::Color color) const;
    void frame(Rect box, paint::Color color) const;
    /// Just above the point.
    void label(Point point, const std::string& text, paint::Color color) const;
};

} // namespace ledgehop::app
