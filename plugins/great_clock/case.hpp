// The clock's wooden case. Parts in one layer are drawn in the order of their kinds' names, so the
// case lies under the cogs, the dial, the face, the flood and the hands.
#pragma once

#include "part.hpp"

namespace great_clock {

struct Case : Part {
    static constexpr Kind kind = Kind::device({.name = "great_clock_case",
                                               .hitbox = full_size,
                                               .summary = "The great clock's case",
                                               .spawned_only = true});
    static constexpr Sprite sprite{.frame = {448, 246}, .layer = Sprite::Layer::behind};

    /// The case shows as the body's own sprite, because a frame from `draw` would cover the hooks.
    void on_spawn(Body& body, Tick& tick) {
        attach(body, tick);
        body.box = cue.arena.resized(full_size);
        body.hidden = false;
    }

    static void update(Body& /*body*/, Tick& /*tick*/) {}

    void draw(const Body& /*body*/, Canvas& canvas) const { fade_if_cramped(canvas); }
};

} // namespace great_clock
