#include "paint/drawings/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace ledgehop::paint {
namespace {

void paint_frame(Canvas& canvas, const sim::Drawing& drawing, Size size, Rect source, Color tint) {
    const auto scaled = [&](int length) {
        return static_cast<int>(std::lround(static_cast<float>(length) * drawing.scale));
    };
    size = {scaled(size.w), scaled(size.h)};
    Style style{tinted(color_from(drawing.color), tint), drawing.flip_x, drawing.flip_y};
    // Quarter turns keep every pixel sharp.
    if (const float quarters = drawing.turns * 4; quarters == std::floor(quarters))
        style.quarter_turns = static_cast<int>(quarters) % 4;
    else
        style.turns = drawing.turns;
    if (style.quarter_turns % 2 == 1)
        std::swap(size.w, size.h);
    canvas.draw(source, {drawing.from.x - size.w / 2, drawing.from.y - size.h / 2, size.w, size.h},
                style);
}

void paint_tiled(Canvas& canvas, Rect area, Rect source, int scale, Color tint) {
    if (!area.overlaps(canvas.visible()))
        return;
    const Rect seen = physics::common_part(area, canvas.visible());
    const Size tile{source.w * scale, source.h * scale};
    for (int y = seen.y - (seen.y - area.y) % tile.h; y < seen.bottom(); y += tile.h)
        for (int x = seen.x - (seen.x - area.x) % tile.w; x < seen.right(); x += tile.w) {
            const Rect target = physics::common_part({x, y, tile.w, tile.h}, area);
            canvas.draw({source.x, source.y, (target.w + scale - 1) / scale,
                         (target.h + scale - 1) / scale},
                        target, {tint});
        }
}

/// The part of one row that a convex shape covers.
struct RowSpan {
    double left = std::numeric_limits<double>::infinity();
    double right = -left;

    void include(double x) {
        left = std::min(left, x);
        right = std::max(right, x);
    }
};

/// A capsule from (0, 0) to `end` is outlined by two circles and two straight sides.
RowSpan span_of_capsule(Point end, double radius, double y) {
    RowSpan span;
    for (const Point center : {Point{}, end})
        if (const double squared = radius * radius - (y - center.y) * (y - center.y);
            squared >= 0) {
            span.include(center.x - std::sqrt(squared));
            span.include(center.x + std::sqrt(squared));
        }
    if (end.y == 0)
        return span;
    const double length = std::hypot(end.x, end.y);
    for (const double side : {-radius / length, radius / length})
        if (const double along = (y - side * end.x) / end.y; along >= 0 && along <= 1)
            span.include(along * end.x - side * end.y);
    return span;
}

} // namespace

void paint_capsule(Canvas& canvas, Point from, Point to, float radius, Color color) {
    const auto snapped = [](double place) {
        return static_cast<int>(std::lround(place / art_scale)) * art_scale;
    };
    // In the capsule's own pixels, so that it keeps its shape as it moves.
    const Point end = to - from;
    const Rect view = canvas.visible().moved(-from.x, -from.y);
    const int reach = static_cast<int>(radius) + art_scale;
    const int last = std::min(std::max(end.y, 0) + reach, view.bottom());
    Rect run;
    for (int y = snapped(std::max(std::min(end.y, 0) - reach, view.y - art_scale)); y < last;
         y += art_scale) {
        // A little off the row's middle, so that a line of the least width covers one row and not
        // two.
        const RowSpan span = span_of_capsule(end, radius, y + art_scale * 0.499);
        if (span.left > span.right)
            continue;
        const int left = snapped(std::max<double>(span.left, view.x - art_scale));
        const int right = snapped(std::min<double>(span.right, view.right() + art_scale));
        const Rect row{left, y, std::max(right - left, art_scale), art_scale};
        if (row.x == run.x && row.w == run.w && row.y == run.bottom())
            run.h += art_scale;
        else
            canvas.fill(std::exchange(run, row).moved(from.x, from.y), color);
    }
    canvas.fill(run.moved(from.x, from.y), color);
}

void paint_shape(Canvas& canvas, const sim::Drawing& drawing, const level::SpriteInfo& sprite,
                 const std::optional<Sheet>& sheet, Color tint) {
    using sim::Shape;
    const Color color = color_from(drawing.color);
    const auto size = static_cast<float>(drawing.size);
    if (drawing.shape == Shape::frame && sheet)
        paint_frame(canvas, drawing, {sprite.frame.w * sprite.scale, sprite.frame.h * sprite.scale},
                    sheet->at(drawing.frame), tint);
    else if (drawing.shape == Shape::tiled && sheet)
        paint_tiled(canvas, drawing.area(), sheet->at(drawing.frame), sprite.scale, tint);
    else if (drawing.shape == Shape::line)
        paint_capsule(canvas, drawing.from, drawing.to, std::max<float>(size, art_scale) / 2,
                      color);
    else if (drawing.shape == Shape::circle)
        paint_capsule(canvas, drawing.from, drawing.from, size, color);
    else if (drawing.shape == Shape::fill)
        canvas.fill(drawing.area(), color);
}

} // namespace ledgehop::paint
