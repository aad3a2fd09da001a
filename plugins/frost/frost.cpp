// Shows holding another body as a platform, and drawing around a box of any size.
#include <ledgehop/power_up.hpp>

using namespace ledgehop;

struct Frost : PowerUp {
    static constexpr Kind kind = Kind::device(
        {.name = "frost",
         .hitbox = {20, 20},
         .summary = "Once taken, action throws a snowflake that freezes an enemy into a platform",
         .reads_keys = true,
         .group = "Moves"});
    static constexpr Animations animations{Animation{.name = "glint", .count = 4}};

    float speed = 480;
    int freeze = 300; // ticks
    static constexpr Params params{
        Param{"given", &Frost::given, {"Held at start"}},
        Param{"speed", &Frost::speed, 60, 1200, {"Speed", "px/s"}},
        Param{"freeze", &Frost::freeze, 30, 36'000, {"Freezes for", "ticks"}}};

    static constexpr int badge_frame = 4;

    void on_touch(Body& body, Tick& tick) { take("gain", body, tick); }

    void update(Body& body, Tick& tick) {
        if (carry(body, tick) && use(16, tick)) {
            tick.spawn("snowflake",
                       {.center = body.box.center(), .velocity = {speed * tick.player.facing, 0}},
                       {{"freeze", freeze}});
            tick.play_sound("chill");
        }
        if (rest > 6)
            tick.dress_player({.pose = "throw"});
    }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        if (rest == 0)
            draw_badge(badge_frame + canvas.number / 20 % 2, canvas);
    }
};

/// Flies as a shot, and then stays as the ice around its victim.
struct Snowflake {
    static constexpr Kind kind = Kind::device(
        {.name = "snowflake",
         .hitbox = {14, 14},
         .summary = "The frost's shot: freezes the enemy that it meets into a platform",
         .moves_bodies = true,
         .spawned_only = true});
    static constexpr Sprite sprite{.offset = {0, 9}};
    static constexpr Animations animations{Animation{.name = "spin", .count = 2, .ticks = 4}};

    int freeze = 300; // ticks
    static constexpr Params params{
        Param{"freeze", &Snowflake::freeze, 30, 36'000, {"Freezes for", "ticks"}}};

    static constexpr int glint_frame = 2, icicles_frame = 3;
    static constexpr int warning_ticks = 75;
    int ticks_left = 45; // of the flight, and then of the ice
    Id victim = 0;

    void update(Body& body, Tick& tick) {
        --ticks_left;
        victim == 0 ? fly(body, tick) : keep_frozen(body, tick);
    }

    void fly(Body& body, Tick& tick) {
        const bool hit_wall = body.move(tick.stage).wall;
        for (const Other other : tick.enemies_in(body.box.grown(4, 6))) {
            const bool is_ice = tick.enemy(other.held_by).is(kind.name);
            if (is_ice || ((other.counted || other.harmful) && other.held_by == 0)) {
                victim = other.id;
                ticks_left = freeze;
                body.hidden = true;
                return keep_frozen(body, tick);
            }
        }
        if (hit_wall || ticks_left == 0) {
            tick.burst(body.box.center(), "dust");
            tick.vanish();
        }
    }

    void keep_frozen(Body& body, Tick& tick) const {
        const Rect box = tick.enemy(victim).box;
        // A second shot starts the time again, because the older ice gives way to the newer.
        for (const Other other : tick.enemies_in(box))
            if (other.is(kind.name) && other.box == box && other.id > tick.id())
                return tick.vanish();
        const Tick::Hold frozen{.platform = true, .harmless = true, .tint = 0xB0D8FFFF};
        if (ticks_left == 0 || !tick.hold(victim, box.center(), frozen)) { // A boss cannot be held.
            tick.burst(body.box.center(), "splash");
            tick.play_sound("shatter");
            return tick.vanish();
        }
        body.box = box;
        if (ticks_left == freeze || (ticks_left <= warning_ticks && ticks_left % 25 == 0))
            tick.play_sound(ticks_left == freeze ? "freeze" : "crack");
    }

    /// The ice shivers and blinks before it thaws.
    void draw(const Body& body, Canvas& canvas) const {
        if (victim == 0)
            return;
        const int thaw = ticks_left <= warning_ticks ? ticks_left : 0;
        const Rect ice = body.box.grown(4, 2).moved(thaw / 2 % 2 * 2, 0);
        canvas.fill(ice, thaw / 5 % 2 == 1 ? 0xFFFFFFB0 : 0x8CD0F650);
        if (!canvas.stage.is_solid(body.box.moved(0, 4)))
            canvas.tiled(icicles_frame, {ice.x, ice.bottom(), ice.w, 12});
        canvas.fill({ice.x, ice.y, ice.w, 4}, 0xFFFFFFFF);
        for (const Rect edge : {Rect{ice.x, ice.y - 2, ice.w, 2},
                                {ice.x, ice.bottom(), ice.w, 2},
                                {ice.x - 2, ice.y, 2, ice.h},
                                {ice.right(), ice.y, 2, ice.h}})
            canvas.fill(edge, 0x2D4A9CFF);
        canvas.frame(glint_frame, {ice.x + 16, ice.y + 16});
    }
};

LEDGEHOP_EXPORT(Frost, Snowflake)
