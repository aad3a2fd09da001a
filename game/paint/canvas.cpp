#include "paint/canvas.hpp"

#include <ledgehop/math.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace ledgehop::paint {
namespace {

/// A line that is wider than it is tall, as horizontal runs. Only columns from `first` up to
/// `end` are walked, so a line that is mostly out of sight costs no more than a short one.
template <class Run>
void trace_runs(Point from, Point to, int first, int end, Run run) {
    if (from.x > to.x)
        std::swap(from, to);
    const std::int64_t length = std::max(to.x - from.x, 1);
    const auto y_at = [&](int x) {
        const std::int64_t rise = std::int64_t{x - from.x} * (to.y - from.y);
        return from.y + static_cast<int>((2 * rise + (rise < 0 ? -length : length)) / (2 * length));
    };
    const int last = std::min(to.x, end);
    for (int start = std::max(from.x, first), x = start; x <= last; ++x) {
        if (x == last || y_at(x + 1) != y_at(start)) {
            run(Point{start, y_at(start)}, x - start + 1);
            start = x + 1;
        }
    }
}

} // namespace

void Canvas::clear() {
    quads_.clear();
    origin_ = {};
}

void Canvas::draw(Quad quad) {
    if (quad.target.w <= 0 || quad.target.h <= 0 || !bounds_of(quad).overlaps(visible()))
        return;
    quad.target = quad.target.moved(-origin_.x, -origin_.y);
    quads_.push_back(quad);
}

void Canvas::draw_at(Rect source, Point top_left, Style style) {
    draw(source, {top_left.x, top_left.y, source.w * art_scale, source.h * art_scale}, style);
}

void Canvas::outline(Rect box, Color color, int width) {
    fill({box.x, box.y, box.w, width}, color);
    fill({box.x, box.bottom() - width, box.w, width}, color);
    fill({box.x, box.y + width, width, box.h - 2 * width}, color);
    fill({box.right() - width, box.y + width, width, box.h - 2 * width}, color);
}

void Canvas::line(Point from, Point to, Color color, int width) {
    const Rect view = visible();
    const int half = width / 2;
    if (std::abs(to.x - from.x) >= std::abs(to.y - from.y))
        trace_runs(from, to, view.x, view.right(), [&](Point start, int length) {
            fill({start.x - half, start.y - half, length + width - 1, width}, color);
        });
    else
        trace_runs({from.y, from.x}, {to.y, to.x}, view.y, view.bottom(),
                   [&](Point start, int length) {
                       fill({start.y - half, start.x - half, width, length + width - 1}, color);
                   });
}

Rotation::Rotation(Rect target, float turns)
    : center_{to_vec({target.x, target.y}) + to_vec({target.w, target.h}) / 2},
      x_axis_{turns != 0 ? direction(turns) : Vec2{1, 0}} {}

Vec2 Rotation::operator()(Vec2 point) const {
    const Vec2 arm = point - center_;
    return center_ + x_axis_ * arm.x + Vec2{-x_axis_.y, x_axis_.x} * arm.y;
}

Rect bounds_of(const Quad& quad) {
    const Rect box = quad.target;
    if (quad.style.turns == 0)
        return box;
    const int diagonal = static_cast<int>(length(to_vec({box.w, box.h}))) + 3;
    return box.grown((diagonal - box.w) / 2, (diagonal - box.h) / 2);
}

Vec2 source_point(Style style, Vec2 target) {
    for (int turn = 0; turn < style.quarter_turns; ++turn)
        target = {target.y, 1 - target.x};
    return {style.flip_x ? 1 - target.x : target.x, style.flip_y ? 1 - target.y : target.y};
}

} // namespace ledgehop::paint
