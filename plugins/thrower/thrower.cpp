// Shows aiming an arc.
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

#include <algorithm>

using namespace ledgehop;

struct Pebble {
    static constexpr Kind kind{.name = "pebble",
                               .hitbox = {10, 10},
                               .stompable = false,
                               .counted = false,
                               .summary =
                                   "A thrower's stone: flies in an arc until it meets something",
                               .spawned_only = true};
    static constexpr Sprite sprite{.frame = {8, 8}, .offset = {0, 3}};

    static constexpr float gravity = 900;

    static void update(Body& body, Tick& tick) {
        body.fall(gravity, 900);
        if (const Contacts hit = body.move(tick.stage); hit.wall || hit.ceiling || hit.landed)
            tick.vanish();
    }
};

struct Thrower {
    static constexpr Kind kind{
        .name = "thrower", .summary = "Lobs stones at where the player is", .group = "Enemies"};
    static constexpr Animations animations{
        Animation{.name = "idle", .first = 0, .count = 2, .ticks = 20},
        Animation{.name = "wind_up", .first = 2}, Animation{.name = "throw", .first = 3}};

    int period = 130; // ticks
    int reach = 320;  // px
    static constexpr Params params{Param{"period", &Thrower::period, 60, 1200, {"Period", "ticks"}},
                                   Param{"reach", &Thrower::reach, 32, 960, {"Reach", "px"}}};

    static constexpr int wind_up_ticks = 30;
    static constexpr float flight_time = 1; // s
    int timer = 0;

    void update(Body& body, Tick& tick) {
        body.fall(1800, 600);
        body.move(tick.stage);
        if (timer == 0 && !body.box.grown(reach, 160).overlaps(tick.player.box))
            return;
        body.face(tick.player.box.center());
        timer = (timer + 1) % period;
        if (timer == 1)
            tick.animate("wind_up");
        else if (timer == wind_up_ticks)
            lob(body, tick);
        else if (timer == wind_up_ticks + 14)
            tick.animate("idle");
    }

    void lob(const Body& body, Tick& tick) const {
        const Point hand = body.box.center() - Point{0, 8};
        const Point way = tick.player.box.center() - hand;
        const Vec2 aim = to_vec({std::clamp(way.x, -reach, reach), std::clamp(way.y, -160, 160)});
        tick.spawn("pebble",
                   {.center = hand,
                    .velocity = aim / flight_time - Vec2{0, Pebble::gravity * flight_time / 2}});
        tick.animate("throw");
        tick.play_sound("toss");
    }
};

LEDGEHOP_EXPORT(Thrower, Pebble)
