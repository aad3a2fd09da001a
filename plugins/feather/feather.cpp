// Shows a power-up.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Feather {
    static constexpr Kind kind{.name = "feather",
                               .hitbox = {24, 24},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "Gives the player a jump in the air",
                               .sturdy = true,
                               .pickup = true};

    int jumps = 1;
    static constexpr Params params{Param{"jumps", &Feather::jumps, 1, 9}};

    static void on_spawn(Body& /*body*/, Tick& tick) {
        if (tick.remembered() != 0)
            tick.vanish();
    }

    static void update(Body& /*body*/, Tick& /*tick*/) {}

    void on_touch(Body& /*body*/, Tick& tick) const {
        tick.grant({.air_jumps = jumps});
        tick.remember(1);
        tick.play_sound("flutter");
        tick.vanish();
    }
};

LEDGEHOP_EXPORT(Feather)
