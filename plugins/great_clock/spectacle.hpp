// The noise and wreckage of the entrance and the defeat. None of it can hurt the player.
#pragma once

#include "part.hpp"
#include "scrap.hpp"

namespace great_clock {

/// The hands spin to twelve, the bells strike three times, the eyes open, and the clock roars.
inline void stage_entrance(const Cue& cue, Tick& tick) {
    if (cue.age >= first_strike && cue.age < eyes_open && (cue.age - first_strike) % 30 == 0) {
        tick.play_sound("bell");
        tick.shake(8);
    } else if (cue.age == roar_start) {
        tick.play_sound("roar");
        tick.shake(40);
        for (int across = -400; across <= 400; across += 100)
            tick.burst(cue.spot(across, 0), "dust");
    }
}

/// The works fly apart, the clock strikes for the last time, and a lullaby puts it to sleep.
inline void stage_defeat(const Cue& cue, Tick& tick) {
    if (cue.age < last_strike && cue.age % 14 == 0) {
        const int height = tick.random(120, 400); // Compilers take arguments in different orders.
        const Point place = cue.spot(tick.random(-380, 380), height);
        Scrap::scatter(place, 3, tick);
        tick.burst(place, "smoke");
        tick.play_sound(cue.age % 28 == 0 ? "blast" : "twang");
        tick.shake(14);
    } else if (cue.age == last_strike) {
        Scrap::scatter(cue.hub(), 20, tick);
        tick.play_sound("bell");
        tick.shake(24);
    } else if (cue.age == last_strike + 50) {
        tick.play_sound("lullaby");
    }
}

/// One flash, which fades from the last strike.
inline void draw_glare(const Cue& cue, Canvas& canvas) {
    const auto alpha = static_cast<uint32_t>(160 * (1 - part_of(cue.age - last_strike, 40)));
    if (cue.is_past(Act::collapse, last_strike) && alpha > 0)
        canvas.screen().fill({0, 0, 960, 540}, 0xFFF4D600 + alpha);
}

} // namespace great_clock
