// What enemies ask to be drawn, as plain data.
#pragma once

#include "sim/text_span.hpp"

#include <ledgehop/others.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace ledgehop::sim {

/// The functions of ledgehop::Canvas, in the order of `shape_names`.
enum class Shape : std::uint8_t { frame, tiled, line, fill, circle, text, bubble, light };
inline constexpr std::array<std::string_view, 8> shape_names{"frame",  "tiled", "line",   "fill",
                                                             "circle", "text",  "bubble", "light"};

struct Drawing {
    Id id = 0;
    std::uint32_t kind = 0;
    Shape shape = Shape::frame;
    bool on_screen = false;
    bool flip_x = false;
    bool flip_y = false;
    Point from{};    ///< The centre, the anchor, a line's start or an area's top left corner.
    Point to = from; ///< A line's end or an area's bottom right corner.
    int size = 0;    ///< A line's width, a radius or a text's scale.
    int frame = 0;
    float turns = 0;
    float scale = 1;
    std::uint32_t color = LH_WHITE;
    // In the picture's `text`.
    TextSpan text{};
    TextSpan format{};

    [[nodiscard]] Rect area() const { return {from.x, from.y, to.x - from.x, to.y - from.y}; }

    friend bool operator==(const Drawing&, const Drawing&) = default;
};

struct Tint {
    Id id = 0;
    std::uint32_t rgba = 0;

    friend bool operator==(Tint, Tint) = default;
};

/// A burst of particles or a shake, which the view plays to its end.
struct Effect {
    enum class Type : std::uint8_t { sparks, dust, smoke, splash, stars, shake };
    static constexpr std::array<std::string_view, 6> names{"sparks", "dust",  "smoke",
                                                           "splash", "stars", "shake"};

    Type type = Type::sparks;
    Point center;
    int ticks = 0; ///< Of a shake.

    friend bool operator==(Effect, Effect) = default;
};

} // namespace ledgehop::sim
