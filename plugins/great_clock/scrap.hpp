// A harmless spring, cog or screw that flies out of the clock.
#pragma once

#include "part.hpp"

namespace great_clock {

struct Scrap {
    static constexpr Kind kind = Kind::device({.name = "great_clock_scrap",
                                               .summary = "A piece that flies off the great clock",
                                               .spawned_only = true});
    static constexpr Sprite sprite{.frame = {20, 20}};
    static constexpr int shapes = 5, lifetime = 110; // ticks: long enough to fall out of sight

    int age = 0;

    static void scatter(Point from, int count, Tick& tick) {
        for (int piece = 0; piece < count; ++piece) {
            const Vec2 velocity = to_vec({tick.random(-360, 360), tick.random(-620, -200)});
            tick.spawn(kind.name, {.center = from, .velocity = velocity});
        }
    }

    static void on_spawn(Body& body, Tick& /*tick*/) { body.hidden = true; }

    void update(Body& body, Tick& tick) {
        body.fall(1300, 900);
        body.drift(tick.stage);
        if (++age == lifetime)
            tick.vanish();
    }

    void draw(const Body& body, Canvas& canvas) const {
        canvas.frame(static_cast<int>(canvas.id() % shapes), body.box.center(),
                     {.turns = static_cast<float>(age) * body.velocity.x / 9000});
    }
};

} // namespace great_clock
