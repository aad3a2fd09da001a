#include "editor/model/viewport.hpp"

#include "level/cell.hpp"
#include "sim/presentation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ledgehop::editor {
namespace {

constexpr std::array cell_sizes{4, 8, 12, 16, 24, 32, 48, 64};
/// Space around the map, in px of the screen, so that the map's edges can be dragged.
constexpr int room_for_edges = 10;

} // namespace

int Viewport::scaled(int length) const {
    return level::tile_of(length * cell_size_);
}

Rect Viewport::visible() const {
    const Point first = to_map({area_.x, area_.y});
    const Point size = to_map({area_.right(), area_.bottom()}) - first;
    return {first.x, first.y, size.x + 1, size.y + 1};
}

Point Viewport::to_map(Point pixel) const {
    const auto unscaled = [&](int length) {
        return static_cast<int>(std::floor(static_cast<double>(length) * tile_size / cell_size_));
    };
    return {unscaled(pixel.x - area_.x + scroll_.x), unscaled(pixel.y - area_.y + scroll_.y)};
}

Point Viewport::to_screen(Point point) const {
    return Point{area_.x + scaled(point.x), area_.y + scaled(point.y)} - scroll_;
}

Rect Viewport::to_screen(Rect box) const {
    const Point first = to_screen(Point{box.x, box.y});
    const Point size = to_screen(Point{box.right(), box.bottom()}) - first;
    return {first.x, first.y, size.x, size.y};
}

void Viewport::zoom(int steps, Point pixel) {
    const Point point = to_map(pixel);
    const auto now = std::ranges::find(cell_sizes, cell_size_) - cell_sizes.begin();
    const auto next = std::clamp<std::ptrdiff_t>(now + steps, 0, std::ssize(cell_sizes) - 1);
    if (next == now)
        return;
    cell_size_ = cell_sizes.at(static_cast<std::size_t>(next));
    pan(to_screen(point) - pixel);
}

void Viewport::reveal(Point point) {
    const Point pixel = to_screen(point);
    const Rect inner = area_.grown(-room_for_edges, -room_for_edges);
    const Point way = pixel - area_.center();
    pan({pixel.x < inner.x || pixel.x > inner.right() ? way.x : 0,
         pixel.y < inner.y || pixel.y > inner.bottom() ? way.y : 0});
}

void Viewport::stay_near(Rect map) {
    constexpr int least_seen = 64;
    scroll_ = {std::clamp(scroll_.x, least_seen - area_.w, scaled(map.w) - least_seen),
               std::clamp(scroll_.y, least_seen - area_.h, scaled(map.h) - least_seen)};
}

void Viewport::frame(Rect map, Point point) {
    const auto start = [&](int at, int view, int length) {
        return sim::keep_inside(scaled(at) - view / 2, view, -room_for_edges,
                                scaled(length) + 2 * room_for_edges);
    };
    scroll_ = {start(point.x, area_.w, map.w), start(point.y, area_.h, map.h)};
}

void Viewport::open_on(Rect map, Point point) {
    cell_size_ = tile_size;
    while (cell_size_ > 16 && scaled(map.h) + 2 * room_for_edges > area_.h)
        zoom(-1, {});
    frame(map, point);
}

void Viewport::show_all(Rect map) {
    const Point middle = to_map(area_.center());
    cell_size_ = tile_size;
    while (cell_size_ > cell_sizes.front() && (scaled(map.w) > area_.w || scaled(map.h) > area_.h))
        zoom(-1, {});
    frame(map, middle);
}

} // namespace ledgehop::editor
