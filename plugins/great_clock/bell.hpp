// One of the two bells, the weak spots of phase 2. A stomp knocks it down for good.
#pragma once

#include "part.hpp"

namespace great_clock {

struct Bell : Part {
    static constexpr Kind kind = Kind::device({.name = "great_clock_bell",
                                               .hitbox = {76, 64},
                                               .summary = "A bell of the great clock",
                                               .spawned_only = true});
    static constexpr Sprite sprite{.frame = {48, 44}};
    static constexpr int whole_frame = 0, cracked_frame = 1;

    bool is_broken = false;

    static Point place(const Cue& cue, Facing side) {
        return cue.spot(std::min(bell_place.x, cue.arena.w / 3) * side, bell_place.y);
    }

    void on_spawn(Body& body, Tick& tick) {
        attach(body, tick);
        body.box = box_at(place(cue, body.facing), kind.hitbox);
    }

    void update(Body& body, Tick& tick) {
        listen(tick);
        is_broken = is_broken || cue.hits >= 4;
        body.stompable = cue.act == Act::jam && !is_broken;
        if (is_broken) {
            body.fall(1800, 720);
            glide(body, {body.box.center().x, cue.spot(0, 28).y}, body.velocity.y * dt);
        }
    }

    void on_stomp(Body& body, Tick& tick) {
        is_broken = true;
        tick.hit(tick.parent(), "part_stomped");
        tick.play_sound("bell");
        tick.burst(body.box.center(), "sparks");
    }

    void draw(const Body& body, Canvas& canvas) const {
        const Point center = body.box.center();
        if (is_broken)
            return canvas.frame(cracked_frame, center,
                                {.flip_x = body.facing == Facing::left, .tint = dim});
        const bool is_striking = cue.is_past(Act::wake, first_strike) && cue.age < eyes_open;
        const bool rings = is_striking || body.stompable;
        const float sway = canvas.sine(static_cast<float>(cue.age) / 60) * body.facing;
        canvas.frame(whole_frame, center,
                     {.turns = rings ? sway * (is_striking ? 0.07F : 0.02F) : 0,
                      .tint = rings ? bright : dim});
        if (body.stompable)
            draw_pointer({center.x, body.box.y - 8}, canvas);
    }
};

} // namespace great_clock
