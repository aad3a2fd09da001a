// Shows a solid that comes and goes.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Crumble {
    static constexpr Kind kind{
        .name = "crumble",
        .hitbox = {32, 32},
        .stompable = false,
        .harmful = false,
        .counted = false,
        .summary = "A block that gives way soon after it is stood on, and comes back",
        .solid = true,
        .sturdy = true,
        .group = "Platforms"};
    static constexpr Animations animations{
        Animation{.name = "whole", .first = 0},
        Animation{.name = "crack", .first = 1, .count = 2, .ticks = 12, .once = true},
        Animation{.name = "gone", .first = 3, .count = 2, .ticks = 8, .once = true}};

    int delay = 30; // ticks
    int back = 150;
    static constexpr Params params{
        Param{"delay", &Crumble::delay, 1, 600, {"Delay", "ticks"}},
        Param{"back", &Crumble::back, 1, 36'000, {"Returns after", "ticks"}}};

    int age = 0; // ticks since it was stood on

    void update(Body& /*body*/, Tick& tick) {
        if (age == 0 && !tick.ridden())
            return;
        ++age;
        if (age == 1) {
            tick.animate("crack");
            tick.play_sound("crack");
        } else if (age == 1 + delay) {
            tick.animate("gone");
            tick.set_solid(false);
        } else if (age > delay + back && tick.solid_now()) {
            tick.animate("whole");
            age = 0;
        } else if (age > delay + back) {
            tick.set_solid(true);
        }
    }
};

LEDGEHOP_EXPORT(Crumble)
