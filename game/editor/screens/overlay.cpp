#include "editor/screens/overlay.hpp"

#include <cstdlib>

namespace ledgehop::editor {

namespace color = paint::color;

void Overlay::trace(std::span<const Point> points, paint::Color color) const {
    constexpr int longest_step = 2 * tile_size;
    const Rect near = view.visible().grown(longest_step, longest_step);
    for (const auto& [shade, width] : {std::pair{color::ink.faded(170), 4}, std::pair{color, 2}}) {
        for (std::size_t index = 1; index < points.size(); ++index) {
            const Point from = points[index - 1];
            const Point way = points[index] - from;
            if (way != Point{} && near.overlaps({from.x, from.y, 1, 1}) &&
                std::abs(way.x) + std::abs(way.y) <= longest_step)
                canvas.line(view.to_screen(from), view.to_screen(points[index]), shade, width);
        }
    }
}

void Overlay::line(Point from, Point to, paint::Color color) const {
    canvas.line(view.to_screen(from), view.to_screen(to), color::ink.faded(170), 3);
    canvas.line(view.to_screen(from), view.to_screen(to), color, 1);
}

void Overlay::dot(Point point, int size, paint::Color color) const {
    const Point pixel = view.to_screen(point);
    const Rect box{pixel.x - size / 2, pixel.y - size / 2, size, size};
    canvas.fill(box.grown(1, 1), color::ink.faded(color.alpha));
    canvas.fill(box, color);
}

void Overlay::cross(Point point, paint::Color color) const {
    const Point pixel = view.to_screen(point);
    for (const auto& [shade, width] : {std::pair{color::ink, 5}, std::pair{color, 3}})
        for (const Point arm : {Point{6, 6}, Point{6, -6}})
            canvas.line(pixel - arm, pixel + arm, shade, width);
}

void Overlay::frame(Rect box, paint::Color color) const {
    canvas.outline(view.to_screen(box).grown(2, 2), color::ink, 4);
    canvas.outline(view.to_screen(box).grown(1, 1), color, 2);
}

void Overlay::label(Point point, const std::string& text, paint::Color color) const {
    const Point pixel = view.to_screen(point);
    if (!view.area().grown(80, 20).overlaps({pixel.x, pixel.y, 1, 1}))
        return;
    const int width = font.width(text, 1) + 6;
    canvas.fill({pixel.x - width / 2, pixel.y - 16, width, 13}, color::ink.faded(220));
    font.draw(canvas, text, {pixel.x - width / 2 + 3, pixel.y - 15}, {color, 1});
}

} // namespace ledgehop::editor
