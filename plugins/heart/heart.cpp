// Shows a pickup that a checkpoint keeps taken.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Heart {
    static constexpr Kind kind{.name = "heart",
                               .hitbox = {24, 24},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary =
                                   "Fills a heart; a player who can hold only one gets a second",
                               .sturdy = true,
                               .pickup = true,
                               .group = "Items"};
    static constexpr Animations animations{Animation{.name = "beat", .count = 2, .ticks = 20}};

    static void on_spawn(Body& /*body*/, Tick& tick) {
        if (tick.remembered() != 0)
            tick.vanish();
    }

    static void update(Body& /*body*/, Tick& /*tick*/) {}

    static void on_touch(Body& /*body*/, Tick& tick) {
        tick.grant({.hearts = 2});
        tick.give_heart();
        tick.remember(1);
        tick.play_sound("heal");
        tick.vanish();
    }
};

LEDGEHOP_EXPORT(Heart)
