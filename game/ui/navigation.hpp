// Moving the pointer from widget to widget with the arrow keys.
#pragma once

#include "paint/canvas.hpp"

#include <optional>
#include <span>
#include <string>

namespace ledgehop::ui {

/// A step along one axis for an arrow key, a D-pad or a stick; or no step.
[[nodiscard]] Point direction_of(const std::string& control);

/// The target that holds the pointer.
[[nodiscard]] std::optional<Rect> target_at(std::span<const Rect> targets, Point pointer);

/// The middle of the nearest target in that direction, or with no direction of the nearest of all.
/// If there is none, the pointer stays.
[[nodiscard]] Point step_to_target(std::span<const Rect> targets, Point pointer, Point way);

void draw_focus_ring(paint::Canvas& canvas, std::span<const Rect> targets, Point pointer);

} // namespace ledgehop::ui
