// The dial, with its numerals and its empty keyhole.
#pragma once

#include "part.hpp"

namespace great_clock {

struct Dial : Part {
    static constexpr Kind kind = Kind::device(
        {.name = "great_clock_dial", .summary = "The great clock's dial", .spawned_only = true});
    static constexpr Sprite sprite{.frame = {200, 200}, .layer = Sprite::Layer::behind};

    void on_spawn(Body& body, Tick& tick) { attach(body, tick); }
    void update(Body& /*body*/, Tick& tick) { listen(tick); }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        fade_if_cramped(canvas);
        canvas.frame(0, cue.hub(), {.tint = glow()});
        if (cue.is_past(Act::collapse, last_strike))
            canvas.circle(cue.hub(), dial_radius - 18, 0xFFD89060);
    }

    /// The dial is dark until the clock strikes, reddens with each phase, and is warm at the end.
    [[nodiscard]] uint32_t glow() const {
        if (cue.act == Act::sleep || (cue.act == Act::wake && cue.age < first_strike))
            return 0x9898C0FF;
        if (cue.is_reeling())
            return cue.age / 12 % 2 == 0 ? 0xFFC0B0FF : 0xF0D8D8FF;
        if (cue.act == Act::collapse)
            return 0xFFE8D8FF;
        return cue.hits < 2 ? 0xE0E0F0FF : cue.hits < 4 ? 0xE8D0DCFF : 0xF0C0C4FF;
    }
};

} // namespace great_clock
