// Shows a boss whose phases are rows of a table, and a snowball that grows.
#include <ledgehop/boss.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>

#include <algorithm>
#include <array>

using namespace ledgehop;

struct Snowball {
    static constexpr Kind kind{.name = "snowball",
                               .hitbox = {22, 22},
                               .counted = false,
                               .summary = "The yeti's: rolls or flies until it meets something",
                               .pickup = true, // so that the tongue can burst it
                               .spawned_only = true};
    static constexpr Sprite sprite{.frame = {64, 64}};
    static constexpr Animations animations{
        Animation{.name = "small", .first = 0, .count = 2, .ticks = 6},
        Animation{.name = "growing", .first = 2, .count = 4, .ticks = 10, .once = true},
        Animation{.name = "giant", .first = 6, .count = 3, .ticks = 6},
        Animation{.name = "burst", .first = 9, .count = 2, .ticks = 6, .once = true}};

    bool giant = false; // it grows, until it takes an air jump to clear
    static constexpr Params params{Param{"giant", &Snowball::giant, {"Giant"}}};

    static constexpr float gravity = 700;
    int age = 0;
    int ticks_broken = 0;

    void update(Body& body, Tick& tick) {
        if (ticks_broken > 0) {
            if (++ticks_broken > 12)
                tick.vanish();
            return;
        }
        if (giant) {
            const int height = 36 + 20 * std::min(age++ / 10, 4);
            body.resize({height * 3 / 4, height});
            tick.animate(age > 40 ? "giant" : "growing");
        }
        body.fall(gravity, 700);
        const bool was_lobbed = body.velocity.y > 200;
        const Contacts hit = body.move(tick.stage);
        if (hit.wall || (hit.landed && was_lobbed))
            burst(body, tick);
    }

    void on_touch(Body& body, Tick& tick) {
        if (!giant && ticks_broken == 0)
            burst(body, tick);
    }

    void on_stomp(Body& body, Tick& tick) { burst(body, tick); }

    void burst(Body& body, Tick& tick) {
        ticks_broken = 1;
        body.harmful = body.stompable = false;
        tick.animate("burst");
        tick.play_sound("burst");
    }
};

struct Hailspike {
    static constexpr Kind kind{.name = "hailspike",
                               .hitbox = {12, 26},
                               .stompable = false,
                               .counted = false,
                               .summary = "An icicle that the yeti pounds loose",
                               .spawned_only = true};
    static constexpr Animations animations{
        Animation{.name = "shake", .first = 0, .count = 2, .ticks = 3},
        Animation{.name = "fall", .first = 2},
        Animation{.name = "shatter", .first = 3, .count = 2, .ticks = 6, .once = true}};

    static constexpr int shake_ticks = 36;
    int age = 0;
    int ticks_broken = 0;

    void update(Body& body, Tick& tick) {
        if (ticks_broken > 0) {
            if (++ticks_broken > 12)
                tick.vanish();
            return;
        }
        if (++age < shake_ticks)
            return;
        tick.animate("fall");
        body.fall(1100, 600);
        if (body.move(tick.stage).landed) {
            ticks_broken = 1;
            body.harmful = false;
            tick.animate("shatter");
            tick.play_sound("shatter");
        }
    }
};

enum class Act { sleep, back_off, wind_up, pause, slide, stunned, hurt, collapse };

/// In each round the yeti backs off to a wall and makes its phase's three attacks. The last is a
/// belly slide, which leaves it winded.
struct Yeti : BossFight<Act> {
    static constexpr Kind kind{.name = "yeti",
                               .hitbox = {52, 68},
                               .health = full_health,
                               .stompable = false,
                               .harmful = false,
                               .clears_stage = true,
                               .summary = "A boss: throws snow, pounds icicles down, and slides",
                               .group = "Bosses"};
    static constexpr Sprite sprite{.frame = {48, 48}};
    static constexpr Animations animations{
        Animation{.name = "sleep", .first = 0},
        Animation{.name = "run", .first = 1, .count = 2, .ticks = 6},
        Animation{.name = "scoop", .first = 3},
        Animation{.name = "lift", .first = 4},
        Animation{.name = "fists", .first = 5},
        Animation{.name = "crouch", .first = 6, .count = 2, .ticks = 4},
        Animation{.name = "follow_through", .first = 8},
        Animation{.name = "slide", .first = 9},
        Animation{.name = "winded", .first = 10, .count = 2, .ticks = 14},
        Animation{.name = "hurt", .first = 12},
        Animation{.name = "collapse", .first = 12, .count = 2, .ticks = 50, .once = true}};

    int stun = 220; // ticks
    int first_phase = 1;
    static constexpr Params params{Param{"stun", &Yeti::stun, 60, 600, {"Stun time", "ticks"}},
                                   Param{"first_phase", &Yeti::first_phase, 1, 3, {"First phase"}}};

    static constexpr Size lying{68, 34};

    enum class Attack { bowl, lob, pound, heave, slide };
    struct Step {
        Attack attack;
        const char* wind_up; // an animation
        int pause;           // ticks, afterwards
    };

    static Step step_of(int phase, int index) {
        constexpr Step bowl{Attack::bowl, "scoop", 24};
        constexpr Step lob{Attack::lob, "lift", 20};
        constexpr Step pound{Attack::pound, "fists", 45};
        constexpr Step heave{Attack::heave, "scoop", 85};
        constexpr Step slide{Attack::slide, "crouch", 0};
        constexpr std::array steps{bowl,  bowl,  slide, //
                                   lob,   pound, slide, //
                                   pound, heave, slide};
        const int place = 3 * (phase - 1) + index;
        return steps[static_cast<size_t>(place)];
    }

    int steps_done = 0;

    void on_spawn(Body& body, Tick& tick) {
        skip_to_phase(first_phase, body);
        measure_arena(10, body, tick);
    }

    void update(Body& body, Tick& tick) {
        if (act == Act::sleep) {
            if (player_has_entered(tick)) {
                tick.grant({.air_jumps = 1});
                back_off(body, tick);
            }
            return;
        }
        present(body, tick);
        const float pace = act == Act::slide ? 400 : act == Act::back_off ? 440 : 0;
        body.velocity.x = pace * body.facing;
        body.drift(tick.stage);
        const int x =
            std::clamp(body.box.x, arena.x, std::max(arena.x, arena.right() - body.box.w));
        const bool at_wall = (body.box.x - x) * body.facing > 0 && pace > 0;
        body.box.x = x;
        if (count_down(body, tick) || at_wall)
            go_on(body, tick);

        const bool is_sharp = act == Act::wind_up || act == Act::pause;
        body.harmful = act == Act::slide || (is_sharp && may_harm(body, tick));
    }

    void go_on(Body& body, Tick& tick) {
        if (act == Act::back_off || act == Act::pause) {
            body.face(arena.center());
            tick.play_sound("grunt");
            begin(Act::wind_up, step_of(phase(body), steps_done).wind_up, 36, body, tick);
        } else if (act == Act::wind_up) {
            attack(step_of(phase(body), steps_done++), body, tick);
        } else if (act == Act::slide) {
            tick.play_sound("pant");
            begin(Act::stunned, "winded", stun, body, tick);
        } else {
            back_off(body, tick);
        }
    }

    /// Runs to the wall that is further from the player.
    void back_off(Body& body, Tick& tick) {
        steps_done = 0;
        body.resize(kind.hitbox);
        body.facing = tick.player.box.x < arena.center().x ? Facing::right : Facing::left;
        tick.play_sound("howl");
        begin(Act::back_off, "run", 0, body, tick);
    }

    void attack(Step step, Body& body, Tick& tick) {
        const int ahead = (tick.player.box.center().x - body.box.center().x) * body.facing;
        if (step.attack == Attack::slide) {
            body.resize(lying);
            tick.play_sound("slide");
            // To about 100 px past where the player is now.
            return begin(Act::slide, "slide", std::max(ahead, 160) * 3 / 20 + 15, body, tick);
        }
        if (step.attack == Attack::pound)
            pound(tick);
        else if (step.attack == Attack::lob)
            lob(std::max(std::min(ahead, arena.w), 64), body, tick);
        else
            bowl(step.attack == Attack::heave, body, tick);
        begin(Act::pause, "follow_through", step.pause, body, tick);
    }

    static void bowl(bool giant, const Body& body, Tick& tick) {
        tick.spawn("snowball",
                   {.center = {body.box.center().x + 36 * body.facing, body.box.bottom() - 11},
                    .velocity = {280.0F * body.facing, 0},
                    .facing = body.facing},
                   {{"giant", giant}});
        tick.play_sound("hurl");
    }

    /// Throws one snowball at the player, and one that falls short.
    static void lob(int ahead, const Body& body, Tick& tick) {
        constexpr float flight_time = 1.2F;
        for (const int across : {ahead, ahead * 2 / 3}) {
            const Vec2 way = to_vec({across * body.facing, body.box.h});
            tick.spawn("snowball", {.center = {body.box.center().x, body.box.y - 11},
                                    .velocity = way / flight_time -
                                                Vec2{0, Snowball::gravity * flight_time / 2},
                                    .facing = body.facing});
        }
        tick.play_sound("hurl");
    }

    /// A row of icicles, one of which is over the player.
    void pound(Tick& tick) const {
        constexpr int spacing = 5 * tile_size;
        const int first = std::abs(tick.player.box.center().x - arena.x) % spacing;
        for (int x = arena.x + first; x < arena.right(); x += spacing)
            tick.spawn("hailspike", {.center = {x, arena.y + Hailspike::kind.hitbox.h / 2}});
        tick.play_sound("pound");
    }

    void on_stomp(Body& body, Tick& tick) { take_stomp("grunt", 30, body, tick); }

    /// Its fur is too thick for the tongue.
    static void on_hit(Body& /*body*/, Tick& /*tick*/) {}
};

LEDGEHOP_EXPORT(Yeti, Snowball, Hailspike)
