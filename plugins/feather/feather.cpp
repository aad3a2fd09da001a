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
                               .pickup = true,
                               .group = "Moves"};

    int jumps = 1;
    bool given = false; // from the start
    static constexpr Params params{Param{"jumps", &Feather::jumps, 1, 9, {"Air jumps"}},
                                   Param{"given", &Feather::given, {"Held at start"}}};

    void on_spawn(Body& body, Tick& tick) const {
        body.hidden = given;
        if (tick.remembered() != 0)
            tick.vanish();
    }

    void update(Body& /*body*/, Tick& tick) const {
        if (given)
            give(tick);
    }

    void on_touch(Body& /*body*/, Tick& tick) const {
        tick.play_sound("flutter");
        give(tick);
    }

    void give(Tick& tick) const {
        tick.grant({.air_jumps = jumps});
        tick.remember(1);
        tick.vanish();
    }
};

LEDGEHOP_EXPORT(Feather)
