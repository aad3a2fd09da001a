// Shows a pickup that outlasts a death.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Gem {
    static constexpr Kind kind{.name = "gem",
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "A prize, which stays taken after a death",
                               .sturdy = true,
                               .pickup = true,
                               .prize = true,
                               .group = "Items"};

    static void update(Body& /*body*/, Tick& /*tick*/) {}

    static void on_touch(Body& /*body*/, Tick& tick) {
        tick.play_sound("chime");
        tick.remember(1); // Tells the box that spawned this gem, if any, that the gem is taken.
        tick.take_for_good();
    }
};

LEDGEHOP_EXPORT(Gem)
