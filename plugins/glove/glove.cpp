// Shows offering an action, and holding and launching other bodies.
#include <ledgehop/math.hpp>
#include <ledgehop/power_up.hpp>

#include <array>
#include <utility>

using namespace ledgehop;

struct Glove : PowerUp {
    static constexpr Kind kind = Kind::device(
        {.name = "glove",
         .hitbox = {20, 20},
         .summary = "Once taken, action lifts and throws a crate, a shell or a lit bomb",
         .reads_keys = true,
         .moves_bodies = true,
         .group = "Moves"});
    static constexpr Animations animations{Animation{.name = "shine", .count = 4, .ticks = 10}};

    float speed = 420;
    static constexpr Params params{Param{"given", &Glove::given, {"Held at start"}},
                                   Param{"speed", &Glove::speed, 120, 1200, {"Speed", "px/s"}}};

    Id offered = 0, load = 0;
    std::array<Id, 16> struck{}; // by id % 16: who has taken a hit from the last throw

    void on_touch(Body& body, Tick& tick) { take("gain", body, tick); }

    /// The glove asks for the key only when it has a use for it, so it has a slot of its own.
    void update(Body& body, Tick& tick) {
        if (!carry(body, tick, {.name = "hands"})) {
            load = 0;
            return;
        }
        load != 0 ? hold_overhead(tick) : offer_nearest(tick);
        for (const Other other : tick.enemies_in(tick.view().grown(480, 480)))
            if (other.thrown_by == tick.id())
                strike_with(other, tick);
        if (load != 0 || rest > 0)
            tick.dress_player({.pose = load != 0 ? "carry" : "throw"});
    }

    void offer_nearest(Tick& tick) {
        const Point hands = tick.player.box.center() + Point{8 * tick.player.facing, 0};
        float nearest = 1000;
        offered = 0;
        for (const Other other : tick.enemies_in(tick.player.box.grown(28, 4))) {
            const bool is_loose = other.is("crate") || (other.counted && !other.harmful);
            const float away = distance(other.box.center(), hands);
            if (is_loose && other.held_by == 0 && other.thrown_by == 0 && away < nearest) {
                offered = other.id;
                nearest = away;
            }
        }
        if (offered != 0)
            tick.offer_action("Lift");
    }

    void on_action(Body& /*body*/, Tick& tick) {
        if (load == 0) {
            load = offered;
            return tick.play_sound("heave");
        }
        const auto& keys = tick.player.keys;
        const Vec2 way = keys.down ? Vec2{120, -180}
                         : keys.up ? Vec2{120, -660}
                                   : Vec2{speed, -240};
        tick.launch(std::exchange(load, 0), {way.x * tick.player.facing, way.y});
        tick.play_sound("hurl");
        rest = 12;
        struck = {};
    }

    /// The load rides overhead, or as high as a ceiling allows. It follows through a door too.
    void hold_overhead(Tick& tick) {
        const Rect box = tick.enemy(load).box;
        const Rect raised = tick.stage.move_y(tick.player.box, -box.h - 4).box;
        const Point spot{raised.center().x, raised.y + box.h / 2};
        const bool is_near = distance(box.center(), spot) < 96;
        if ((is_near || tick.place(load, spot)) && tick.hold(load, spot, {.harmless = true}))
            tick.offer_action("Throw");
        else
            load = 0;
    }

    /// The box is a little larger than the thing, so that a crate hits before it lands and crushes.
    void strike_with(const Other& thrown, Tick& tick) {
        for (const Other other : tick.enemies_in(thrown.box.grown(4, 4))) {
            if (other.id == thrown.id || other.sturdy || struck.at(other.id % 16) == other.id)
                continue;
            struck.at(other.id % 16) = other.id;
            tick.hit(other.id, "thrown");
            tick.burst(other.box.center(), "stars");
        }
    }
};

LEDGEHOP_EXPORT(Glove)
