// Vectors, angles and easing. These functions use only arithmetic and square roots, so unlike
// libm's trigonometry they give the same bits everywhere. Angles are in whole turns, clockwise on
// screen from pointing right.
#pragma once

#include <ledgehop/geometry.hpp>

#include <cmath>

namespace ledgehop {

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator*(float factor, Vec2 a) {
    return a * factor;
}
constexpr Vec2 operator/(Vec2 a, float divisor) {
    return {a.x / divisor, a.y / divisor};
}

// These three and `crosses` are templates, so that a plugin's own versions take precedence.
template <class = void>
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
template <class = void>
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}
template <class = void>
constexpr Vec2& operator*=(Vec2& a, float factor) {
    return a = a * factor;
}

/// Whether the line between the middles of two pixels meets the box.
template <class = void>
constexpr bool crosses(Rect box, Point from, Point to) {
    const auto reaches = [](int a, int b, int first, int end) {
        return first < end && (a >= first || b >= first) && (a < end || b < end);
    };
    // In half pixels. The sign tells on which side of the line a corner lies.
    const auto side = [&](int x, int y) {
        return (int64_t{to.x} - from.x) * (2 * (int64_t{y} - from.y) - 1) -
               (int64_t{to.y} - from.y) * (2 * (int64_t{x} - from.x) - 1);
    };
    const auto corners_on = [&](int sign) {
        return int{sign * side(box.x, box.y) >= 0} + int{sign * side(box.right(), box.y) >= 0} +
               int{sign * side(box.x, box.bottom()) >= 0} +
               int{sign * side(box.right(), box.bottom()) >= 0};
    };
    return reaches(from.x, to.x, box.x, box.right()) &&
           reaches(from.y, to.y, box.y, box.bottom()) &&
           (from == to || (corners_on(1) < 4 && corners_on(-1) < 4));
}

constexpr Vec2 to_vec(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// The nearest pixel. Halves go away from 0, so that mirror images agree.
inline Point to_point(Vec2 vector) {
    return {static_cast<int>(std::lround(vector.x)), static_cast<int>(std::lround(vector.y))};
}

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline float length(Vec2 vector) {
    return std::sqrt(dot(vector, vector));
}

inline float distance(Point a, Point b) {
    return length(to_vec(b - a));
}

/// `vector` scaled to the length `wanted`. A zero vector stays zero.
inline Vec2 with_length(Vec2 vector, float wanted) {
    const float present = length(vector);
    return present > 0 ? vector / present * wanted : Vec2{};
}

/// Moves `from` toward `to` by at most `step`.
constexpr float approach(float from, float to, float step) {
    if (from < to)
        return from + step < to ? from + step : to;
    return from - step > to ? from - step : to;
}

inline Vec2 approach(Vec2 from, Vec2 to, float step) {
    return length(to - from) <= step ? to : from + with_length(to - from, step);
}

/// Linear interpolation: `from` when `part` is 0, and `to` when `part` is 1.
constexpr float mix(float from, float to, float part) {
    return from + (to - from) * part;
}
constexpr Vec2 mix(Vec2 from, Vec2 to, float part) {
    return from + (to - from) * part;
}

// Easing curves from 0 to 1, which start gently, end gently, or both.
constexpr float ease_in(float part) {
    return part * part;
}
constexpr float ease_out(float part) {
    return part * (2 - part);
}
constexpr float ease_in_out(float part) {
    return part * part * (3 - 2 * part);
}

namespace detail {

inline constexpr double radians_a_turn = 6.283185307179586;

inline double sine_of_turns(double turns) {
    // Folded into a quarter turn either side of 0, where the Taylor series converges quickly.
    const double angle = turns - std::floor(turns + 0.25);
    const double radians = (angle > 0.25 ? 0.5 - angle : angle) * radians_a_turn;
    double series = 1;
    for (int power = 13; power > 1; power -= 2)
        series = 1 - series * radians * radians / (power * (power - 1));
    return radians * series;
}

/// In turns, for a tangent from -1 to 1.
inline double arc_tangent(double tangent) {
    // The tangent of half the angle, for which the series converges quickly.
    const double half = tangent / (1 + std::sqrt(1 + tangent * tangent));
    double series = 0;
    for (int power = 19; power > 0; power -= 2)
        series = 1.0 / power - series * half * half;
    return 2 * half * series / radians_a_turn;
}

} // namespace detail

/// The vector of length 1 at that angle.
inline Vec2 direction(float turns) {
    return {static_cast<float>(detail::sine_of_turns(turns + 0.25)),
            static_cast<float>(detail::sine_of_turns(turns))};
}

/// The vector's angle in turns, from -0.5 to 0.5.
inline float angle_of(Vec2 vector) {
    const double across = std::abs(vector.x);
    const double down = std::abs(vector.y);
    if (across == 0 && down == 0)
        return 0;
    const double sharp = across >= down ? detail::arc_tangent(down / across)
                                        : 0.25 - detail::arc_tangent(across / down);
    const double angle = vector.x < 0 ? 0.5 - sharp : sharp;
    return static_cast<float>(vector.y < 0 ? -angle : angle);
}

} // namespace ledgehop
