#include "maps/tiled/shape.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ledgehop::maps::tiled {
namespace {

/// XML has them all in one attribute, as "0,0 64,0".
void add_listed_points(std::string_view list, const Element& object, Shape& shape,
                       base::Problems& problems) {
    while (!list.empty()) {
        const std::string_view pair = base::take_until(list, ' ');
        if (pair.empty())
            continue;
        std::string_view rest = pair;
        const std::optional<double> x = base::parse_number(base::take_until(rest, ','));
        const std::optional<double> y = base::parse_number(rest);
        if (!x || !y || std::abs(*x) > largest_number || std::abs(*y) > largest_number)
            problems.fail(
                tr("object {}", base::quote(object.get("id"))),
                tr("a point must be two numbers within 5 billion of 0, not {}", base::quote(pair)));
        shape.points.push_back({*x, *y});
    }
}

/// So that a quarter turn is exact, and any other the same with every maths library.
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

std::optional<Shape> read_shape(const Element& object, base::Problems& problems) {
    if (object.child("text") != nullptr)
        return Shape{Shape::Form::text, {}};
    if (object.child("ellipse") != nullptr || object.get("ellipse") == "true")
        return Shape{Shape::Form::ellipse, {}};
    if (object.child("capsule") != nullptr || object.get("capsule") == "true")
        return Shape{Shape::Form::capsule, {}};
    const std::vector<const Element*> parts = object.children_named("polygon", "polyline");
    if (parts.empty())
        return std::nullopt;

    Shape shape{parts.front()->name == "polygon" ? Shape::Form::polygon : Shape::Form::line, {}};
    for (const Element* part : parts) {
        if (part->in_list)
            shape.points.push_back(
                {number_of(*part, "x", 0, problems), number_of(*part, "y", 0, problems)});
        else
            add_listed_points(part->get("points"), object, shape, problems);
    }
    if (shape.points.empty())
        shape.points.emplace_back();
    return shape;
}

Extent turn(Extent point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

} // namespace ledgehop::maps::tiled
