// The sights and sounds of the catfish's sleep, entrance and defeat. None of it can hurt the
// player.
#pragma once

#include <ledgehop/boss.hpp>
#include <ledgehop/math.hpp>

namespace spectacle {

using namespace ledgehop;

inline constexpr int boat_frame = 14, plank_frame = 15, boot_frame = 16, minnow_frame = 17;
inline constexpr int bubble_frame = 18, first_flag_frame = 19;
inline constexpr int coughs = 6, cough_ticks = 10;
inline constexpr int gives_up_at = coughs * cough_ticks; // ticks into the collapse

/// Each snore lifts the boat, and sends up a bubble that bursts as a Z.
inline void draw_sleep(Point bed, Facing facing, Rect pond, Canvas& canvas) {
    const float breath = canvas.sine(static_cast<float>(canvas.number) / 120);
    canvas.frame(boat_frame, bed + to_point({0, -12 + 3 * breath}),
                 {.turns = 0.01F * breath, .flip_x = facing == Facing::left});
    const int climb = bed.y - pond.y + 4 * tile_size;
    for (int snore = 0; snore < 4; ++snore) {
        const int risen = (canvas.number + snore * climb / 4) % climb;
        const float sway = 6 * canvas.sine(static_cast<float>(risen) / 70);
        const Point place = bed + Point{44 * facing, -risen} + to_point({sway, 0});
        if (place.y > pond.y)
            canvas.frame(bubble_frame, place);
        else
            canvas.text(place, {.scale = 2 + (pond.y - place.y) / 48}, "Z");
    }
}

inline void smash_boat(Point bed, Rect pond, Tick& tick) {
    tick.shake(30);
    tick.burst(bed, "dust");
    for (int side = -2; side <= 2; ++side)
        tick.burst({bed.x + side * tile_size, pond.y}, "splash");
    tick.play_sound("surge");
}

/// The boat's planks, `age` ticks after the fish woke.
inline void draw_splinters(Point bed, Rect pond, int age, Canvas& canvas) {
    for (int plank = -4; plank <= 4; ++plank) {
        const Vec2 velocity = to_vec({55 * plank, -700 + 35 * (plank * plank % 7)});
        draw_debris(plank_frame, {.from = bed, .velocity = velocity, .floor = pond.y}, age, canvas);
    }
}

/// For each tick of the collapse, which began `age` ticks ago.
inline void cough(const Body& body, Rect pond, int age, Tick& tick) {
    if (age == gives_up_at) {
        tick.burst(body.box.center(), "stars");
        tick.play_sound("gasp");
    } else if (age < gives_up_at && age % cough_ticks == 0) {
        tick.burst({body.box.center().x + 36 * body.facing, pond.y}, "splash");
        tick.shake(5);
    }
}

/// The fish coughs up what it ate, and then waves a white flag.
inline void draw_defeat(const Body& body, Rect pond, int age, Canvas& canvas) {
    const Point mouth{body.box.center().x + 36 * body.facing, pond.y - 16};
    for (int item = 0; item < coughs; ++item) {
        const Vec2 velocity =
            to_vec({(item % 2 == 0 ? 1 : -1) * (60 + 25 * item), -520 + 30 * item});
        draw_debris(item % 3 == 1 ? boot_frame : minnow_frame,
                    {.from = mouth, .velocity = velocity, .floor = pond.y},
                    age - item * cough_ticks, canvas);
    }
    if (age >= gives_up_at)
        canvas.frame(first_flag_frame + canvas.number / 8 % 2, body.box.center() - Point{0, 44});
}

} // namespace spectacle
