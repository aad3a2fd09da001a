// Shows asking for a tile.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Fish {
    static constexpr Kind kind{.name = "fish",
                               .hitbox = {26, 20},
                               .stompable = false,
                               .summary = "Swims to and fro in its pond, and flops about on land",
                               .group = "Enemies"};
    static constexpr Sprite sprite{.offset = {0, 4}};

    float speed = 66;
    static constexpr Params params{Param{"speed", &Fish::speed, 0, 600, {"Speed", "px/s"}}};

    void update(Body& body, Tick& tick) const {
        const Point center = body.box.center();
        if (!tick.stage.is_water(center))
            return flop(body, tick);
        const float bob = 24 * tick.sine(static_cast<float>(tick.number) / 90);
        body.velocity = {speed * body.facing,
                         tick.stage.is_water(center - Point{0, 14}) ? bob : 24};
        const bool hit_wall = body.move(tick.stage).wall;
        if (hit_wall || !tick.stage.is_water(body.box.center() + Point{14 * body.facing, 0})) {
            body.turn_around();
            if (speed > 0 && body.box.grown(96, 96).overlaps(tick.player.box))
                tick.play_sound("plop");
        }
    }

    static void flop(Body& body, Tick& tick) {
        if (body.on_ground)
            body.velocity = {40.0F * body.facing, -240};
        body.fall(1800, 600);
        if (body.move(tick.stage).wall)
            body.turn_around();
    }
};

LEDGEHOP_EXPORT(Fish)
