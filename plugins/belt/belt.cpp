// Shows ground that moves its riders and stays where it is.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Belt {
    static constexpr Kind kind{.name = "belt",
                               .hitbox = {32, 32},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "A block that carries its riders the way that it faces",
                               .solid = true,
                               .sturdy = true,
                               .group = "Platforms"};
    static constexpr Animations animations{Animation{.name = "run", .count = 4, .ticks = 2}};

    float speed = 60;
    static constexpr Params params{Param{"speed", &Belt::speed, 0, 600, {"Speed", "px/s"}}};

    void update(Body& body, Tick& tick) const {
        tick.carry_riders(speed * body.facing);
        if (tick.player.on == tick.id() && tick.number % 30 == 0)
            tick.play_sound("whirr");
    }
};

LEDGEHOP_EXPORT(Belt)
