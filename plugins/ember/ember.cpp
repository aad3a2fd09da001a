// Shows the basics of <ledgehop/power_up.hpp>, and a shot that hits enemies.
#include <ledgehop/power_up.hpp>

using namespace ledgehop;

struct Ember : PowerUp {
    static constexpr Kind kind =
        Kind::device({.name = "ember",
                      .hitbox = {20, 20},
                      .summary = "Once taken, action throws a bouncing fireball",
                      .reads_keys = true,
                      .group = "Moves"});
    static constexpr Animations animations{Animation{.name = "burn", .count = 4}};

    float speed = 420;
    int shots = 2; // in flight at once
    static constexpr Params params{Param{"given", &Ember::given, {"Held at start"}},
                                   Param{"speed", &Ember::speed, 60, 1200, {"Speed", "px/s"}},
                                   Param{"shots", &Ember::shots, 1, 9, {"Shots at once"}}};

    static constexpr int badge_frame = 4;

    void on_touch(Body& body, Tick& tick) { take("gain", body, tick); }

    void update(Body& body, Tick& tick) {
        if (carry(body, tick) && use(8, tick, tick.helpers().size() < shots)) {
            const Facing facing = tick.player.facing;
            tick.spawn("fireball", {body.box.center(), {speed * facing, 0}, facing});
            tick.play_sound("flare");
        }
        if (rest > 0)
            tick.dress_player({.pose = "throw"});
    }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        if (canvas.helpers().size() < shots)
            draw_badge(badge_frame + canvas.number / 10 % 2, canvas);
    }
};

struct Fireball {
    static constexpr Kind kind = Kind::device(
        {.name = "fireball",
         .hitbox = {12, 12},
         .summary = "The ember's shot: bounces along until it hits an enemy, a wall or water",
         .spawned_only = true});
    static constexpr Sprite sprite{.offset = {-6, 10}};
    static constexpr Animations animations{Animation{.name = "burn", .count = 4, .ticks = 3}};

    static constexpr float bounce_speed = 300; // px/s: low enough not to hop over a walker
    int ticks_left = 120;

    void update(Body& body, Tick& tick) {
        body.fall(1800, 600);
        const bool hit_wall = body.move(tick.stage).wall;
        if (body.on_ground)
            body.velocity.y = -bounce_speed;

        for (const Other other : tick.enemies_in(body.box.grown(4, 4))) {
            if (!other.sturdy && (other.counted || other.harmful)) {
                tick.hit(other.id, "fire");
                return go_out("sparks", body, tick);
            }
        }
        if (hit_wall || tick.stage.is_water(body.box.center()) || --ticks_left == 0)
            go_out("smoke", body, tick);
    }

    static void go_out(const char* burst, const Body& body, Tick& tick) {
        tick.burst(body.box.center(), burst);
        tick.play_sound("fizzle");
        tick.vanish();
    }

    static void draw(const Body& body, Canvas& canvas) { canvas.light(body.box.center(), 96); }
};

LEDGEHOP_EXPORT(Ember, Fireball)
