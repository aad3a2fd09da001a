// Shows launching the player.
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

using namespace ledgehop;

struct Bumper {
    static constexpr Kind kind{.name = "bumper",
                               .hitbox = {28, 28},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "Throws the player away from its centre",
                               .moves_player = true,
                               .sturdy = true,
                               .group = "Platforms"};
    static constexpr Animations animations{
        Animation{.name = "rest", .first = 0},
        Animation{.name = "flash", .first = 1, .count = 2, .ticks = 4}};

    float speed = 780;
    static constexpr Params params{Param{"speed", &Bumper::speed, 100, 2000, {"Speed", "px/s"}}};

    int flashing = 0; // ticks left

    void update(Body& /*body*/, Tick& tick) {
        tick.animate(flashing > 0 ? "flash" : "rest");
        flashing -= int{flashing > 0};
    }

    void on_touch(Body& body, Tick& tick) {
        // The push comes from a little below the centre, so a player who runs into the bumper
        // leaves the ground.
        const Point away = tick.player.box.center() - body.box.center() - Point{0, 8};
        tick.launch_player(with_length(away == Point{} ? Vec2{0, -1} : to_vec(away), speed));
        if (flashing == 0)
            tick.play_sound("boing");
        flashing = 8;
    }
};

LEDGEHOP_EXPORT(Bumper)
