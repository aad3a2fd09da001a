// The mainspring is the boss's own body, and the weak spot of phase 3. It falls out of the hatch,
// and dangles too high for a single jump.
#pragma once

#include "part.hpp"

namespace great_clock::mainspring {

inline constexpr Size size{64, 44};
inline constexpr int lowest = 176; // px: the height of its middle

/// Where the mainspring belongs now: dangling while the clock is stunned, or else in the hatch.
inline Point place(const Cue& cue) {
    if (cue.act != Act::stunned)
        return cue.hatch();
    const float sway = direction(part_of(cue.age % 240, 240)).y;
    return cue.spot(static_cast<int>(130 * sway), lowest + static_cast<int>(24 * sway * sway));
}

/// The stretched coil from the hatch to the mainspring's barrel.
inline void draw_coil(Point hatch, Point barrel, Canvas& canvas) {
    constexpr int bends = 14;
    const auto bend = [&](int index) {
        const int aside = index == 0 || index == bends ? 0 : index % 2 * 24 - 12;
        return to_point(mix(to_vec(hatch), to_vec(barrel), part_of(index, bends))) +
               Point{aside, 0};
    };
    for (const auto& [width, color] : {std::pair{8, 0x52333FFFU}, std::pair{4, 0xC48C56FFU}})
        for (int index = 0; index < bends; ++index)
            canvas.line(bend(index), bend(index + 1), width, color);
}

} // namespace great_clock::mainspring
