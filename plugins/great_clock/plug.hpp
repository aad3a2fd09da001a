// The chain of the water clock's plug. In phase 3 it drops where a bell hung, with a hook on its
// end. A pull on the hook lets out the water, and the mainspring with it.
#pragma once

#include "bell.hpp"
#include "part.hpp"

namespace great_clock {

struct Plug : Part {
    static constexpr Kind kind = Kind::device({.name = "great_clock_plug",
                                               .hitbox = {72, 72},
                                               .summary = "The chain of the great clock's plug",
                                               .moves_player = true, // to spawn the hook
                                               .spawned_only = true});
    static constexpr Sprite sprite{.frame = {8, 8}};

    int hits_at_start = 0;

    void on_spawn(Body& body, Tick& tick) {
        attach(body, tick);
        body.box = box_at(Bell::place(cue, body.facing), kind.hitbox);
        hits_at_start = cue.hits;
        tick.spawn("hook", {.center = body.box.center()});
        tick.play_sound("unsheathe");
        tick.burst(body.box.center(), "stars");
    }

    /// Each plug is good for one stomp on the mainspring.
    [[nodiscard]] bool is_in() const {
        return cue.hits == hits_at_start && (cue.act == Act::swing || cue.act == Act::sweep);
    }

    void update(Body& body, Tick& tick) {
        listen(tick);
        if (is_in() && tick.player.held_by != 0 && body.box.overlaps(tick.player.box))
            tick.hit(tick.parent(), "plug_pulled");
    }

    void draw(const Body& body, Canvas& canvas) const {
        const Point hook = body.box.center();
        canvas.tint(is_in() ? bright : dim);
        canvas.tiled(0, {hook.x - 8, hook.y - 62, 16, 48});
        if (is_in()) {
            draw_pointer(hook + Point{-30, -8}, canvas);
            draw_pointer(hook + Point{30, -8}, canvas);
        }
    }
};

} // namespace great_clock
