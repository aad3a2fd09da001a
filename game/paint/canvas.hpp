#pragma once

#include "paint/atlas.hpp"
#include "paint/colors.hpp"

#include <ledgehop/geometry.hpp>

#include <vector>

namespace ledgehop::paint {

/// Art is drawn on a 16 px grid and shown at twice that size.
inline constexpr int art_scale = 2;

struct Style {
    Color tint{};
    bool flip_x = false;
    bool flip_y = false;
    int quarter_turns = 0; ///< Clockwise, after the flips.
    float turns = 0;       ///< Turns the whole quad clockwise, about the centre of its target.

    friend bool operator==(const Style&, const Style&) = default;
};

/// A piece of the atlas, stretched over a box.
struct Quad {
    Rect source;
    Rect target;
    Style style;
    const Atlas* atlas = nullptr; ///< Null for the game's main atlas.

    friend bool operator==(const Quad&, const Quad&) = default;
};

/// A picture as a list of quads, back to front. A canvas needs no display: the window hands the
/// list to the graphics card, and `rasterize` draws the list in memory.
class Canvas {
public:
    explicit Canvas(Size size) : size_{size} {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::vector<Quad>& quads() const { return quads_; }
    void clear();

    /// Puts that point at the top left corner for what is drawn next.
    void look_from(Point origin) { origin_ = origin; }
    [[nodiscard]] Rect visible() const { return {origin_.x, origin_.y, size_.w, size_.h}; }

    void draw(Quad quad);
    void draw(Rect source, Rect target, Style style = {}) { draw({source, target, style}); }
    /// At `art_scale`.
    void draw_at(Rect source, Point top_left, Style style = {});
    void fill(Rect box, Color color) { draw(Atlas::white, box, {color}); }
    /// Along the inside of the box.
    void outline(Rect box, Color color, int width = 1);
    void line(Point from, Point to, Color color, int width = 1);

private:
    Size size_;
    Point origin_;
    std::vector<Quad> quads_;
};

/// Turns points about the centre of a quad's target.
class Rotation {
public:
    Rotation(Rect target, float turns);

    [[nodiscard]] Vec2 operator()(Vec2 point) const;

private:
    Vec2 center_;
    Vec2 x_axis_;
};

/// A box that holds all that the quad covers.
[[nodiscard]] Rect bounds_of(const Quad& quad);

/// Where the point (u, v) of a quad's target comes from in its source; both run from 0 to 1.
[[nodiscard]] Vec2 source_point(Style style, Vec2 target);

} // namespace ledgehop::paint
