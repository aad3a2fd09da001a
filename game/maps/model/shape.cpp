#include "maps/model/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ledgehop::maps {
namespace {

/// Rounding makes a quarter turn exact, and any other turn the same with every maths library.
double snapped(double pixels) {
    return std::round(pixels * 1024) / 1024;
}

} // namespace

Shape box_shape(Extent corner, Extent size) {
    return {Shape::Form::box,
            {corner, corner + Extent{size.x, 0}, corner + size, corner + Extent{0, size.y}}};
}

Shape Shape::placed(Extent origin, Extent corner, Extent size, double degrees) const {
    Shape upright = form == Form::polygon || form == Form::line
                        ? moved([&](Extent point) { return origin + point; })
                        : Shape{form, box_shape(origin + corner, size).points};
    if (const double diameter = std::min(std::abs(size.x), std::abs(size.y)); diameter > 0)
        upright.cap = {diameter / std::abs(size.x), diameter / std::abs(size.y)};
    return upright.turned(origin, degrees);
}

Shape Shape::turned(Extent about, double degrees) const {
    if (std::fmod(degrees, 360) == 0)
        return *this;
    return moved([&](Extent point) {
        const Extent offset = turn(point - about, degrees);
        return about + Extent{snapped(offset.x), snapped(offset.y)};
    });
}

Extent turn(Extent point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

} // namespace ledgehop::maps
