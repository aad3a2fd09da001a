#include "ui/navigation.hpp"

#include "base/text.hpp"
#include "ui/geometry.hpp"

#include <algorithm>
#include <climits>

namespace ledgehop::ui {
namespace {

/// The space between two boxes along each axis, which is 0 where they overlap.
Point space_between(Rect a, Rect b) {
    return {std::max({a.x - b.right(), b.x - a.right(), 0}),
            std::max({a.y - b.bottom(), b.y - a.bottom(), 0})};
}

bool lies_toward(Rect target, Rect from, Point way) {
    const Point center = target.center();
    return (way.x <= 0 || center.x >= from.right()) && (way.x >= 0 || center.x < from.x) &&
           (way.y <= 0 || center.y >= from.bottom()) && (way.y >= 0 || center.y < from.y);
}

} // namespace

Point direction_of(const std::string& control) {
    const std::string name = base::normalize(control);
    const auto is = [&](const std::string& side) {
        return name == side || name == "d-pad " + side || name == "stick " + side ? 1 : 0;
    };
    return {is("right") - is("left"), is("down") - is("up")};
}

std::optional<Rect> target_at(std::span<const Rect> targets, Point pointer) {
    const auto found = std::find_if(targets.rbegin(), targets.rend(),
                                    [&](Rect target) { return is_over(pointer, target); });
    return found != targets.rend() ? std::optional{*found} : std::nullopt;
}

Point step_to_target(std::span<const Rect> targets, Point pointer, Point way) {
    const Rect from = target_at(targets, pointer).value_or(Rect{pointer.x, pointer.y, 1, 1});
    Point best = pointer;
    std::pair least{INT_MAX, 0};
    for (const Rect target : targets) {
        // Sideways moves keep to their row if they can, and vertical moves take the next row.
        const Point space = space_between(from, target);
        const std::pair cost{way.x != 0 ? space.x + 16 * space.y : space.x + 4 * space.y,
                             std::abs(target.x - from.x) + std::abs(target.y - from.y)};
        if (lies_toward(target, from, way) && cost < least) {
            least = cost;
            best = target.center();
        }
    }
    return best;
}

void draw_focus_ring(paint::Canvas& canvas, std::span<const Rect> targets, Point pointer) {
    if (const std::optional<Rect> target = target_at(targets, pointer))
        canvas.outline(target->grown(2, 2), paint::color::white, 2);
}

} // namespace ledgehop::ui
