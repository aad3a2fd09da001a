// The chain of the water clock's plug. In phase 3 it drops where a bell hung, with a hook on its
// end. A pull on the hook lets out the water, and the mainspring with it.
#pragma once

#include "bell.hpp"
#include "part.hpp"

namespace great_clock {

struct Plug : Part {
    static constexpr Kind kind = Kind::device({.name = "great_clock_plug",
                                               .hitbox = {64, 64},
                                               .summary = "The chain of the great clock's plug",
                                               .moves_player = true, // to spawn the hook
                                               .pickup = true, // so that the solver heads for it
                                               .spawned_only = true});
    static constexpr Sprite sprite{.frame = {8, 8}};

    /// A hook is sturdy, and outlasts its plug. So the next plug there uses the same hook.
    void on_spawn(Body& body, Tick& tick) {
        attach(body, tick);
        body.box = box_at(Bell::place(cue, body.facing), kind.hitbox);
        bool has_hook = false;
        for (const Other other : tick.enemies_in(body.box))
            has_hook = has_hook || other.is("hook");
        if (!has_hook)
            tick.spawn("hook", {.center = body.box.center()});
        tick.play_sound("unsheathe");
        tick.burst(body.box.center(), "stars");
    }

    static void update(Body& /*body*/, Tick& /*tick*/) {}

    /// Only a player on the end of the tongue pulls hard enough.
    static void on_touch(Body& /*body*/, Tick& tick) {
        if (tick.player.held_by == 0)
            return;
        tick.hit(tick.parent(), "plug_pulled");
        tick.vanish();
    }

    static void draw(const Body& body, Canvas& canvas) {
        const Point hook = body.box.center();
        canvas.tiled(0, {hook.x - 8, hook.y - 68, 16, 48});
        for (const int side : {-36, 36})
            draw_pointer(hook + Point{side, 8}, canvas);
    }
};

} // namespace great_clock
