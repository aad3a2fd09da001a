#pragma once

#include <cstdint>
#include <vector>

namespace ledgehop::maps {

/// A point or a size, in Tiled's pixels.
struct Extent {
    double x = 0;
    double y = 0;

    friend Extent operator+(Extent a, Extent b) { return {a.x + b.x, a.y + b.y}; }
    friend Extent operator-(Extent a, Extent b) { return {a.x - b.x, a.y - b.y}; }
    friend Extent operator*(Extent a, Extent b) { return {a.x * b.x, a.y * b.y}; }
    friend bool operator==(Extent, Extent) = default;
};

/// What an object looks like.
struct Shape {
    enum class Form : std::uint8_t { box, ellipse, capsule, polygon, line, text };

    Form form = Form::box;
    /// For the forms that are drawn in a box: the box's corners, clockwise from the top left.
    std::vector<Extent> points;
    /// The part of its box's width and height that a capsule's round end takes, as a whole circle.
    Extent cap{1, 1};

    /// Moves each point to `place(point)`, which must keep straight lines straight.
    template <class Place>
    [[nodiscard]] Shape moved(Place place) const {
        Shape result = *this;
        for (Extent& point : result.points)
            point = place(point);
        return result;
    }

    /// From an object's own coordinates to those of its layer. `corner` and `size` give the box.
    [[nodiscard]] Shape placed(Extent origin, Extent corner, Extent size, double degrees) const;
    /// Clockwise.
    [[nodiscard]] Shape turned(Extent about, double degrees) const;
};

[[nodiscard]] Shape box_shape(Extent corner, Extent size);

/// Clockwise about 0, 0.
[[nodiscard]] Extent turn(Extent point, double degrees);

} // namespace ledgehop::maps
