// Shows two kinds in one library, and one spawning the other with a parameter.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Shot {
    static constexpr Kind kind{.name = "shot",
                               .hitbox = {10, 10},
                               .stompable = false,
                               .counted = false,
                               .summary = "A turret's shot: flies straight until it meets a wall",
                               .spawned_only = true};
    static constexpr Sprite sprite{.frame = {16, 10}, .offset = {0, 5}};

    float speed = 170;
    int reach = 640;
    static constexpr Params params{Param{"speed", &Shot::speed, 30, 2000, {"Speed", "px/s"}},
                                   Param{"reach", &Shot::reach, 32, 10'000, {"Reach", "px"}}};

    float flown = 0;

    void update(Body& body, Tick& tick) {
        body.velocity.x = speed * body.facing;
        flown += speed * dt;
        if (body.move(tick.stage).wall || flown >= static_cast<float>(reach))
            tick.vanish();
    }
};

struct Turret {
    static constexpr Kind kind{.name = "turret",
                               .hitbox = {28, 26},
                               .summary = "Stands still and fires shots the way that it faces",
                               .group = "Enemies"};
    static constexpr Animations animations{
        Animation{.name = "idle", .first = 0},
        Animation{.name = "wind_up", .first = 1, .count = 2, .ticks = 5},
        Animation{.name = "fire", .first = 3}};

    int period = 140;
    int delay = 0;
    float shot_speed = 170;
    int reach = 640;
    static constexpr Params params{
        Param{"period", &Turret::period, 45, 1200, {"Period", "ticks"}},
        Param{"delay", &Turret::delay, 0, 1200, {"Delay", "ticks"}},
        Param{"shot_speed", &Turret::shot_speed, 30, 2000, {"Shot speed", "px/s"}},
        Param{"reach", &Turret::reach, 32, 10'000, {"Reach", "px"}}};

    static constexpr int wind_up_ticks = 30;
    static constexpr int recoil_ticks = 10;
    int until_shot = 0;

    void on_spawn(Body& /*body*/, Tick& /*tick*/) { until_shot = period + delay; }

    void update(Body& body, Tick& tick) {
        body.fall(1800, 600);
        body.move(tick.stage);

        --until_shot;
        if (until_shot == period - recoil_ticks)
            tick.animate("idle");
        else if (until_shot == wind_up_ticks)
            tick.animate("wind_up");
        else if (until_shot == 0)
            fire(body, tick);
    }

    void fire(const Body& body, Tick& tick) {
        until_shot = period;
        // Inside its own box, so that a shot never starts within a wall.
        const Point muzzle = body.box.center() + Point{9 * body.facing, -2};
        tick.spawn("shot", {.center = muzzle, .facing = body.facing},
                   {{"speed", shot_speed}, {"reach", reach}});
        tick.animate("fire");
        tick.play_sound("shoot");
    }
};

LEDGEHOP_EXPORT(Turret, Shot)
