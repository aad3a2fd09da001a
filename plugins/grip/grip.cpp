// Shows a power that a stage can give from its start.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Grip {
    static constexpr Kind kind{.name = "grip",
                               .hitbox = {24, 24},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "Gives the player sticky toes, for wall jumps",
                               .sturdy = true,
                               .pickup = true,
                               .group = "Moves"};
    static constexpr Animations animations{Animation{.name = "bob", .count = 4, .ticks = 12}};

    bool given = false; // from the start
    static constexpr Params params{Param{"given", &Grip::given, {"Held at start"}}};

    void on_spawn(Body& body, Tick& tick) const {
        body.hidden = given;
        if (tick.remembered() != 0)
            tick.vanish();
    }

    void update(Body& /*body*/, Tick& tick) const {
        if (given)
            give(tick);
    }

    static void on_touch(Body& /*body*/, Tick& tick) {
        tick.play_sound("squelch");
        give(tick);
    }

    static void give(Tick& tick) {
        tick.grant({.wall_jump = true});
        tick.remember(1);
        tick.vanish();
    }
};

LEDGEHOP_EXPORT(Grip)
