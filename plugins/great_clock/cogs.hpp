// The cogs in the case's two windows, which race faster and fall out as the clock loses.
#pragma once

#include "part.hpp"

#include <array>

namespace great_clock {

struct Cogs : Part {
    static constexpr Kind kind = Kind::device(
        {.name = "great_clock_cogs", .summary = "The great clock's cogs", .spawned_only = true});
    static constexpr Sprite sprite{.frame = {60, 60}, .layer = Sprite::Layer::behind};

    struct Cog {
        Point place; ///< From the middle, and its height.
        int frame;
        float speed; ///< Relative to the largest cog's.
        int lost_at; ///< The number of hits that knocks the cog out.
    };
    static constexpr std::array<Cog, 8> train{{{{-268, 140}, 0, 1, 7},
                                               {{-292, 228}, 1, -1.5F, 3},
                                               {{-240, 256}, 2, 2.4F, 1},
                                               {{-192, 92}, 1, -1.5F, 6},
                                               {{268, 140}, 0, -1, 5},
                                               {{292, 228}, 1, 1.5F, 7},
                                               {{240, 256}, 2, -2.4F, 4},
                                               {{192, 92}, 1, 1.5F, 2}}};

    float turns = 0;

    void on_spawn(Body& body, Tick& tick) { attach(body, tick); }

    void update(Body& /*body*/, Tick& tick) {
        listen(tick);
        const bool is_still = cue.act == Act::sleep || cue.act == Act::jam ||
                              cue.act == Act::stunned || cue.is_past(Act::collapse, last_strike);
        if (cue.is_reeling() || (cue.act == Act::wake && cue.age < first_strike))
            turns += 0.012F;
        else if (!is_still && tick.number % 30 < 6 + 4 * cue.hits)
            turns += 0.005F;
    }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        fade_if_cramped(canvas);
        for (const Cog& cog : train) {
            const bool is_falling = cue.hits == cog.lost_at && cue.is_reeling();
            const int drop = is_falling ? cue.age * cue.age / 4 : 0;
            if (cue.hits < cog.lost_at || (is_falling && drop < cog.place.y))
                canvas.frame(cog.frame, cue.spot(cog.place.x, cog.place.y - drop),
                             {.turns = turns * cog.speed});
        }
    }
};

} // namespace great_clock
