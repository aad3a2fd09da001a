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

    /// Under a vault, the icicle hangs by a thread of ice until it falls.
    void draw(const Body& body, Canvas& canvas) const {
        if (age >= shake_ticks)
            return;
        const Point root{body.box.center().x, body.box.y};
        const Ray ray = canvas.stage.raycast(root, root - Point{0, 3 * tile_size});
        if (ray.blocked && root.y - ray.end.y > 2)
            canvas.line(ray.end, root, 4, 0xB8E8F7FF);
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
        Animation{.name = "collapse", .first = 12, .count = 2, .ticks = 50, .once = true},
        Animation{.name = "surrender", .first = 17, .count = 2, .ticks = 8}};
    static constexpr int drift_frame = 14, snore_frame = 15, clod_frame = 16;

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

    // Ticks into the collapse.
    static constexpr int tantrum_at = 16, snowfall_at = 46, buried_at = 70;
    static constexpr int spray_ticks = 45;

    int steps_done = 0;
    NameCard card;
    Point spray_from;
    int spray_left = 0; // ticks

    void on_spawn(Body& body, Tick& tick) {
        skip_to_phase(first_phase, body);
        measure_arena(10, body, tick);
    }

    void update(Body& body, Tick& tick) {
        if (act == Act::sleep)
            return doze(body, tick);
        card.advance();
        spray_left -= int{spray_left > 0};
        if (act == Act::collapse)
            bring_the_roof_down(body, tick);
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

    /// The camera shows the sleeper to a player who has come to the arena's door.
    void doze(Body& body, Tick& tick) {
        if (tick.any_player_in(arena.grown(3 * tile_size, 0)))
            tick.lock_view(usual_view());
        if (!player_has_entered(tick))
            return;
        tick.grant({.air_jumps = 1});
        spray_snow(body, tick);
        back_off(body, tick);
    }

    void spray_snow(const Body& body, Tick& tick) {
        spray_from = body.box.center();
        spray_left = spray_ticks;
        for (const int side : {-32, 0, 32})
            tick.burst(spray_from + Point{side, 0}, "smoke");
        tick.shake(30);
    }

    /// The beaten yeti pounds the floor in a rage, until the snow overhead buries it.
    void bring_the_roof_down(const Body& body, Tick& tick) {
        const int age = collapse_ticks - ticks_left;
        if (age == buried_at) {
            tick.animate("surrender");
            tick.play_sound("burst");
            tick.burst(body.box.center(), "stars");
            spray_snow(body, tick);
        } else if (age >= tantrum_at && age < buried_at && age % 8 == 0) {
            const bool strikes = age % 16 != 0;
            tick.animate(strikes ? "follow_through" : "fists");
            if (strikes) {
                tick.play_sound("pound");
                tick.burst({body.box.center().x + 32 * body.facing, body.box.bottom()}, "dust");
                tick.shake(6);
            }
        }
    }

    void draw(const Body& body, Canvas& canvas) const {
        if (act == Act::sleep)
            return draw_drift(body, canvas);
        const int age = act == Act::collapse ? collapse_ticks - ticks_left : 0;
        if (age < tantrum_at)
            BossFight::draw(body, canvas);
        if (age >= snowfall_at && age <= buried_at)
            draw_snowfall(age - snowfall_at, body, canvas);
        if (spray_left > 0)
            draw_spray(canvas);
        card.draw("The Yeti", "Grump of the Glacier", canvas);
    }

    /// Only the horns and the nose show. A map's maker sees the whole yeti.
    static void draw_drift(const Body& body, Canvas& canvas) {
        if (canvas.is_preview())
            return;
        const Point middle{body.box.center().x, body.box.bottom() - 48};
        canvas.frame(drift_frame, middle, {.flip_x = body.facing == Facing::left});
        for (int snore = 0; snore < 3; ++snore) {
            const int rise = (canvas.number / 2 + 24 * snore) % 72;
            canvas.frame(snore_frame, middle + Point{(20 + rise / 2) * body.facing, -10 - rise},
                         {.scale = rise < 36 ? 1.0F : 2.0F});
        }
    }

    void draw_snowfall(int age, const Body& body, Canvas& canvas) const {
        const float part = ease_in(static_cast<float>(age) / (buried_at - snowfall_at));
        const int y = arena.y + static_cast<int>(part * static_cast<float>(arena.h - 24));
        for (int clod = 0; clod < 9; ++clod) {
            const Point place{body.box.center().x + (clod * 4 % 9 - 4) * 8, y - 12 * clod};
            if (place.y > arena.y)
                canvas.frame(clod_frame, place, {.scale = clod < 6 ? 2.0F : 1.0F});
        }
    }

    void draw_spray(Canvas& canvas) const {
        for (int clod = -4; clod <= 4; ++clod) {
            const Vec2 velocity = to_vec({60 * clod, clod % 2 == 0 ? -540 : -360});
            draw_debris(clod_frame,
                        {.from = spray_from,
                         .velocity = velocity,
                         .gravity = 1800,
                         .floor = arena.bottom(),
                         .px_per_turn = 0},
                        spray_ticks - spray_left, canvas);
        }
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
