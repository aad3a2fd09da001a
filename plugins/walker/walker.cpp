#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Walker {
    static constexpr Kind kind{.name = "walker",
                               .hitbox = {28, 28},
                               .summary = "Patrols its platform, and turns at walls and ledges",
                               .group = "Enemies"};

    float speed = 72;
    float gravity = 1800;
    float max_fall_speed = 600;
    // Any faster, and one tick's step could take its whole body past a ledge.
    static constexpr Params params{
        Param{"speed", &Walker::speed, 0, 1500, {"Speed", "px/s"}},
        Param{"gravity", &Walker::gravity, 0, 100'000, {"Gravity", "px/s²"}},
        Param{"max_fall_speed", &Walker::max_fall_speed, 0, 6000, {"Top fall speed", "px/s"}}};

    void update(Body& body, Tick& tick) const {
        body.velocity.x = speed * body.facing;
        body.fall(gravity, max_fall_speed);
        const Contacts hit = body.move(tick.stage);
        // One condition for both reasons, or a wall beside a ledge would turn it twice.
        if (hit.wall || (body.on_ground && !tick.stage.is_ground(body.ledge_probe())))
            body.turn_around();
    }
};

LEDGEHOP_EXPORT(Walker)
