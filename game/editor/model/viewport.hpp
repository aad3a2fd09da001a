#pragma once

#include <ledgehop/geometry.hpp>

namespace ledgehop::editor {

/// Which part of the map shows in an area of the screen, and how large.
class Viewport {
public:
    explicit Viewport(Rect area) : area_{area} {}

    [[nodiscard]] Rect area() const { return area_; }
    /// A cell's side, in px of the screen.
    [[nodiscard]] int cell_size() const { return cell_size_; }
    /// The visible area, in px of the map.
    [[nodiscard]] Rect visible() const;

    [[nodiscard]] Point to_map(Point pixel) const;
    [[nodiscard]] Point to_screen(Point point) const;
    /// Boxes that touch still do.
    [[nodiscard]] Rect to_screen(Rect box) const;

    /// `way` is in px of the screen.
    void pan(Point way) { scroll_ = scroll_ + way; }
    /// Positive `steps` zoom in. The point of the map under `pixel` stays in place.
    void zoom(int steps, Point pixel);
    /// Brings a point of the map to the middle, unless it is well in view.
    void reveal(Point point);
    /// Limits the scrolling, so that some of the map stays in view.
    void stay_near(Rect map);

    /// Zooms to show all rows, unless cells would get too small, and brings `point` into view.
    void open_on(Rect map, Point point);
    /// Zooms out to show as much of the map as possible.
    void show_all(Rect map);

    friend bool operator==(const Viewport&, const Viewport&) = default;

private:
    [[nodiscard]] int scaled(int length) const;
    void frame(Rect map, Point point);

    Rect area_;
    int cell_size_ = tile_size;
    Point scroll_; ///< px of the screen, from the map's corner to the area's
};

} // namespace ledgehop::editor
