#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Bouncer {
    static constexpr Kind kind{.name = "bouncer",
                               .hitbox = {28, 28},
                               .summary = "Turns at walls, and walks off ledges",
                               .group = "Enemies"};

    float speed = 72;
    float gravity = 1800;
    float max_fall_speed = 600;
    static constexpr Params params{
        Param{"speed", &Bouncer::speed, 0, 6000, {"Speed", "px/s"}},
        Param{"gravity", &Bouncer::gravity, 0, 100'000, {"Gravity", "px/s²"}},
        Param{"max_fall_speed", &Bouncer::max_fall_speed, 0, 6000, {"Top fall speed", "px/s"}}};

    void update(Body& body, Tick& tick) const {
        body.velocity.x = speed * body.facing;
        body.fall(gravity, max_fall_speed);
        if (body.move(tick.stage).wall)
            body.turn_around();
    }
};

LEDGEHOP_EXPORT(Bouncer)
