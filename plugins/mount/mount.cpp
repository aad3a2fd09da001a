// Shows holding and shielding the player.
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

using namespace ledgehop;

struct Mount {
    static constexpr Kind kind{.name = "mount",
                               .hitbox = {30, 20},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "Land on it to ride it, unhurt by spikes; down gets off",
                               .moves_player = true,
                               .reads_keys = true,
                               .sturdy = true,
                               .group = "Moves"};
    static constexpr Sprite sprite{.frame = {24, 16}};
    static constexpr Animations animations{
        Animation{.name = "idle", .first = 0, .count = 2, .ticks = 24},
        Animation{.name = "run", .first = 2, .count = 4, .ticks = 5},
        Animation{.name = "jump", .first = 6}};

    float speed = 210;
    float jump_speed = 600;
    static constexpr Params params{
        Param{"speed", &Mount::speed, 0, 600, {"Speed", "px/s"}},
        Param{"jump_speed", &Mount::jump_speed, 0, 1200, {"Jump speed", "px/s"}}};

    bool is_ridden = false;
    int resting = 0; // ticks in which it cannot be mounted

    void update(Body& body, Tick& tick) {
        resting -= int{resting > 0};
        const int way = is_ridden ? int{tick.player.keys.right} - int{tick.player.keys.left} : 0;
        if (way != 0)
            body.facing = way > 0 ? Facing::right : Facing::left;
        body.velocity.x = approach(body.velocity.x, speed * static_cast<float>(way), 20);
        if (is_ridden && body.on_ground && tick.player.pressed.jump)
            body.velocity.y = -jump_speed;
        body.fall(1800, 720);
        body.move(tick.stage);

        const char* gait = body.velocity.x != 0 ? "run" : "idle";
        tick.animate(body.on_ground ? gait : "jump");
        if (is_ridden)
            carry(body, tick);
    }

    /// The mount's box grows to hold the rider, so that walls and ceilings stop both.
    void on_touch(Body& body, Tick& tick) {
        const Rect both = body.box.resized({kind.hitbox.w, kind.hitbox.h + tick.player.box.h});
        const bool lands = tick.player.velocity.y > 0;
        if (is_ridden || resting > 0 || !lands || tick.stage.is_solid(both))
            return;
        body.box = both;
        is_ridden = true;
        tick.play_sound("chirp");
        tick.hold_player(saddle(body, tick));
        tick.shield_player();
    }

    void carry(Body& body, Tick& tick) {
        // A door or a spring may have taken the rider away.
        const bool is_parted = !body.box.grown(16, 16).overlaps(tick.player.box);
        if (!is_parted && !tick.player.pressed.down) {
            keep_in_saddle(body, tick);
            tick.dress_player({.pose = "ride"});
            return tick.shield_player();
        }
        if (!is_parted)
            tick.launch_player({body.velocity.x, -540});
        body.resize(kind.hitbox);
        is_ridden = false;
        resting = 45;
    }

    /// A hold stops at a platform, which the rider's feet can meet after the mount's have missed
    /// it. The rider is then placed past the platform, so that both fall.
    static void keep_in_saddle(const Body& body, Tick& tick) {
        const Point seat = saddle(body, tick);
        const Point way = seat - tick.player.box.center();
        const Moved drop = tick.stage.move_y(tick.player.box.moved(way.x, 0), way.y);
        const bool meets_platform =
            way.y > 0 && drop.stopped && !tick.stage.is_solid(drop.box.moved(0, 1));
        const bool is_placed = meets_platform && tick.place_player(seat);
        tick.hold_player(is_placed ? tick.player.box.center() : seat);
    }

    static Point saddle(const Body& body, const Tick& tick) {
        return {body.box.center().x, body.box.y + tick.player.box.h / 2};
    }
};

LEDGEHOP_EXPORT(Mount)
