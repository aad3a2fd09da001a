// The pendulum, whose bob puts out teeth and sweeps the floor.
#pragma once

#include "part.hpp"

namespace great_clock {

struct Pendulum : Part {
    static constexpr Kind kind = Kind::device({.name = "great_clock_pendulum",
                                               .hitbox = {44, 44},
                                               .summary = "The great clock's pendulum",
                                               .spawned_only = true});
    static constexpr Sprite sprite{.frame = {36, 36}};
    static constexpr int smooth_frame = 0, toothed_frame = 1;
    static constexpr int period = 300, wind_up = 45; // ticks

    int armed = 0;   // ticks since the teeth came out
    int beat = 0;    // ticks into the swing
    float reach = 0; // px to each side

    void on_spawn(Body& body, Tick& tick) {
        attach(body, tick);
        body.box = box_at(place(), kind.hitbox);
    }

    void update(Body& body, Tick& tick) {
        listen(tick);
        const bool is_armed = (cue.act >= Act::swing && cue.act <= Act::dazed) ||
                              cue.act == Act::jam || cue.act == Act::stunned;
        armed = is_armed ? armed + 1 : 0;
        if (armed == 1)
            tick.play_sound("unsheathe");
        // The jammed weights hang in the way of a full swing.
        const int widest = std::max(cue.arena.w / 2 - (cue.act == Act::jam ? 210 : 36), 0);
        reach = approach(reach, is_armed ? static_cast<float>(widest) : 0, 6);
        beat = reach > 0 ? (beat + 1) % period : 0;
        if (is_armed && beat % (period / 2) == period / 4)
            tick.play_sound("tock");
        body.box = box_at(place(), kind.hitbox);
        body.harmful = armed > wind_up;
    }

    [[nodiscard]] Point place() const {
        const float across = reach * direction(part_of(beat, period)).y;
        return cue.spot(static_cast<int>(across), 32 + static_cast<int>(across * across / 12'000));
    }

    /// The rod slides out from behind the dial, like a telescope.
    void draw(const Body& body, Canvas& canvas) const {
        const Vec2 bob = to_vec(body.box.center());
        const Vec2 rim = approach(to_vec(cue.hub()), bob, dial_radius + 4);
        for (const int piece : {3, 2, 1}) {
            const Point end = to_point(mix(rim, bob, part_of(piece, 3)));
            canvas.line(to_point(rim), end, 18 - 4 * piece, 0x1D1830FF);
            canvas.line(to_point(rim), end, 14 - 4 * piece, 0x96603FFF);
        }
        const bool shows_teeth = armed > wind_up || (armed > 0 && armed / 5 % 2 == 0);
        canvas.frame(shows_teeth ? toothed_frame + armed / 3 % 3 : smooth_frame, body.box.center());
        canvas.light(body.box.center(), 64);
    }
};

} // namespace great_clock
