// The C++ value types have the layout of the matching C structs, so converting them costs nothing.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/geometry.hpp>

namespace ledgehop::detail {

// clang-format off
constexpr LhPoint to_c(Point point) { return {point.x, point.y}; }
constexpr LhSize to_c(Size size) { return {size.w, size.h}; }
constexpr LhVec2 to_c(Vec2 vector) { return {vector.x, vector.y}; }
constexpr LhRect to_c(Rect box) { return {box.x, box.y, box.w, box.h}; }

constexpr Point from_c(LhPoint point) { return {point.x, point.y}; }
constexpr Size from_c(LhSize size) { return {size.w, size.h}; }
constexpr Vec2 from_c(LhVec2 vector) { return {vector.x, vector.y}; }
constexpr Rect from_c(LhRect box) { return {box.x, box.y, box.w, box.h}; }
// clang-format on

} // namespace ledgehop::detail
