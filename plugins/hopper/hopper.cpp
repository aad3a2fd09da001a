// Shows a small state machine, and a wind-up that warns the player.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Hopper {
    static constexpr Kind kind{.name = "hopper",
                               .hitbox = {26, 24},
                               .summary = "Crouches, then jumps toward a player who is near",
                               .group = "Enemies"};
    static constexpr Animations animations{
        Animation{.name = "rest", .first = 0, .count = 2, .ticks = 16},
        Animation{.name = "crouch", .first = 2}, Animation{.name = "leap", .first = 3}};

    float speed = 120;
    float jump_speed = 560;
    int range = 260;
    int rest = 50;
    static constexpr Params params{
        Param{"speed", &Hopper::speed, 0, 1000, {"Speed", "px/s"}},
        Param{"jump_speed", &Hopper::jump_speed, 100, 1500, {"Jump speed", "px/s"}},
        Param{"range", &Hopper::range, 0, 2000, {"Range", "px"}},
        Param{"rest", &Hopper::rest, 0, 600, {"Rest", "ticks"}}};

    static constexpr int crouch_ticks = 24;
    int ticks_on_ground = 0;

    void update(Body& body, Tick& tick) {
        if (body.on_ground)
            wait_or_leap(body, tick);
        body.fall(1800, 600);
        if (body.move(tick.stage).landed) {
            body.velocity.x = 0;
            tick.animate("rest");
        }
    }

    void wait_or_leap(Body& body, Tick& tick) {
        const bool player_is_near = body.box.grown(range, range / 2).overlaps(tick.player.box);
        if (ticks_on_ground == rest && !player_is_near)
            return;
        // The hopper picks its direction as it crouches, so the player can tell where it will go.
        if (ticks_on_ground++ == rest) {
            body.face(tick.player.box.center());
            tick.animate("crouch");
        }
        if (ticks_on_ground > rest + crouch_ticks) {
            ticks_on_ground = 0;
            body.velocity = {speed * body.facing, -jump_speed};
            tick.animate("leap");
        }
    }
};

LEDGEHOP_EXPORT(Hopper)
