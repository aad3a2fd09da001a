// What the clock and its parts share: the layout, the cue, and the base of every part.
#pragma once

#include "act.hpp"

#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

#include <algorithm>
#include <utility>

namespace great_clock {

using namespace ledgehop;

// The layout, in px. A height is measured up from the floor.
inline constexpr Size full_size{896, 492};
inline constexpr int hub_height = 262, dial_radius = 196, hatch_height = 372;
inline constexpr Point bell_place{236, 324}; // from the middle, and its height

// Moments that several parts act on, in ticks from the start of their act.
inline constexpr int first_strike = 80, eyes_open = 170, roar_start = 200; // of `wake`
inline constexpr int last_strike = 210, asleep_again = 350;                // of `collapse`

// Tints. Whatever can neither hurt nor help is drawn dim.
inline constexpr uint32_t bright = 0xFFFFFFFF, dim = 0x8880A8FF;

constexpr float part_of(int done, int whole) {
    return std::clamp(static_cast<float>(done) / static_cast<float>(whole), 0.0F, 1.0F);
}

constexpr Rect box_at(Point center, Size size) {
    return {center.x - size.w / 2, center.y - size.h / 2, size.w, size.h};
}

/// What the clock tells its parts on every tick.
struct Cue {
    Act act = Act::sleep;
    int age = 0;  ///< Ticks since the act began.
    int hits = 0; ///< The stomps that the clock has taken, of which there are two in a phase.
    Rect arena;

    void publish(Tick& tick) const {
        tick.publish("act", static_cast<int>(act));
        tick.publish("age", age);
        tick.publish("hits", hits);
    }

    /// The place `across` px to the right of the arena's middle, and `height` px above its floor.
    [[nodiscard]] Point spot(int across, int height) const {
        return {arena.center().x + across, arena.bottom() - height};
    }

    [[nodiscard]] bool is_second_round() const { return hits % 2 == 1; }
    [[nodiscard]] bool is_past(Act of, int moment) const { return act == of && age >= moment; }
    [[nodiscard]] bool is_at(Act of, int moment) const { return act == of && age == moment; }
    [[nodiscard]] bool is_wrecking() const { return act == Act::collapse && age < last_strike; }
    [[nodiscard]] bool is_reeling() const { return act == Act::hurt || is_wrecking(); }

    /// The middle of the dial, which trembles when the clock roars or is hurt.
    [[nodiscard]] Point hub() const {
        const bool trembles = is_reeling() || is_past(Act::wake, roar_start);
        return spot(trembles ? age / 3 % 2 * 8 - 4 : 0, hub_height);
    }

    /// The hatch in the clock's forehead.
    [[nodiscard]] Point hatch() const { return hub() + Point{0, hub_height - hatch_height}; }
};

/// The base of the parts. A part keeps the last cue, so the sleeping clock stays in view after the
/// boss's own body is gone.
struct Part {
    int width = full_size.w; ///< Of the arena.
    bool is_cramped = false; ///< The room is too small for the clock.
    static constexpr Params params{Param{"width", &Part::width, 1, full_size.w, {"Width", "px"}},
                                   Param{"cramped", &Part::is_cramped, {"Cramped"}}};

    Cue cue;

    /// For `on_spawn`. A part starts at the middle of the arena's floor.
    void attach(Body& body, const Tick& tick) {
        cue.arena = box_at(tick.home(), {}).resized({width, full_size.h});
        body.hidden = true; // Parts draw themselves.
    }

    /// For the start of `update`.
    void listen(const Tick& tick) {
        const Id clock = tick.parent();
        if (!tick.enemy(clock))
            return;
        cue.act = static_cast<Act>(static_cast<int>(tick.number_of(clock, "act")));
        cue.age = static_cast<int>(tick.number_of(clock, "age"));
        cue.hits = static_cast<int>(tick.number_of(clock, "hits"));
    }

    /// Moves the body's centre toward `goal`, by at most `step` px.
    static void glide(Body& body, Point goal, float step) {
        const Vec2 center = approach(to_vec(body.box.center()), to_vec(goal), step);
        body.box = box_at(to_point(center), {body.box.w, body.box.h});
    }

    /// For `draw`. Bodies cover terrain, so a clock that is too big for its room is see-through.
    void fade_if_cramped(Canvas& canvas) const {
        if (is_cramped)
            canvas.tint(0xFFFFFF70);
    }
};

/// `side` is the half of the clock that one of a pair belongs to.
inline void spawn_part(const char* kind, Facing side, Rect arena, Tick& tick) {
    const bool is_cramped = tick.stage.is_solid(arena.resized(full_size).grown(-8, -24));
    tick.spawn(kind, {.center = {arena.center().x, arena.bottom()}, .facing = side},
               {{"width", arena.w}, {"cramped", is_cramped}});
}

/// A bobbing arrow that points down at a weak spot.
inline void draw_pointer(Point above, Canvas& canvas) {
    const Point tip = above + Point{0, -10 - canvas.number / 8 % 2 * 4};
    for (const auto& [width, color] : {std::pair{10, 0x1D1830FFU}, std::pair{6, 0xFFF08AFFU}})
        for (const int side : {-10, 10})
            canvas.line(tip, tip + Point{side, -10}, width, color);
}

} // namespace great_clock
