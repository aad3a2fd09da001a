// Points, boxes and directions. x grows to the right and y downward.
#pragma once

#include <ledgehop/abi.h>

#include <type_traits>

namespace ledgehop {

inline constexpr int tile_size = LH_TILE_SIZE;
/// The length of a tick in seconds.
inline constexpr float dt = 1.0F / 60.0F;

/// Whole pixels.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int w = 0;
    int h = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
};

/// Covers [x, x + w) by [y, y + h), so boxes that only touch do not overlap.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    [[nodiscard]] constexpr int right() const { return x + w; }
    [[nodiscard]] constexpr int bottom() const { return y + h; }
    [[nodiscard]] constexpr Point center() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] constexpr Rect moved(int dx, int dy) const { return {x + dx, y + dy, w, h}; }

    /// Larger by `dx` to the left and to the right, and by `dy` above and below.
    [[nodiscard]] constexpr Rect grown(int dx, int dy) const {
        return {x - dx, y - dy, w + 2 * dx, h + 2 * dy};
    }

    /// A box of another size, with the middle of its bottom edge in the same place.
    [[nodiscard]] constexpr Rect resized(Size size) const {
        return {x + (w - size.w) / 2, bottom() - size.h, size.w, size.h};
    }

    [[nodiscard]] constexpr bool overlaps(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// Multiplies a number as -1 or 1: `speed * body.facing`.
enum class Facing : int { left = LH_LEFT, right = LH_RIGHT };

constexpr Facing operator-(Facing facing) {
    return facing == Facing::left ? Facing::right : Facing::left;
}

template <class Number>
    requires std::is_signed_v<Number>
constexpr Number operator*(Number number, Facing facing) {
    return number * static_cast<Number>(static_cast<int>(facing));
}

template <class Number>
    requires std::is_signed_v<Number>
constexpr Number operator*(Facing facing, Number number) {
    return number * facing;
}

} // namespace ledgehop
