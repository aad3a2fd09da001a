// Shows a boss made of parts, with a name card and a drawn warning.
#include <ledgehop/boss.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/params.hpp>

#include <algorithm>

using namespace ledgehop;

enum class Act { sleep, roar, circle, stoop, aim, strike, rise, stunned, hurt, collapse };

struct Coil {
    static constexpr Kind kind{.name = "serpent_coil",
                               .hitbox = {28, 26},
                               .harmful = false,
                               .counted = false,
                               .summary = "A part of the serpent, whose back is springy",
                               .spawned_only = true};
    static constexpr Sprite sprite{
        .frame = {24, 22}, .offset = {0, 4}, .layer = Sprite::Layer::behind};
    static constexpr Animations animations{
        Animation{.name = "coil"}, Animation{.name = "angry", .first = 1},
        Animation{.name = "tail", .first = 2},
        Animation{.name = "weak", .first = 3, .count = 2, .ticks = 6}};
    static constexpr int spacing = 22; // px

    bool tail = false;
    static constexpr Params params{Param{"tail", &Coil::tail, {"Tail"}}};

    void update(Body& body, Tick& tick) const {
        const Act act = boss_act<Act>(tick);
        if (const Other ahead = part_ahead(tick)) {
            const Vec2 way = to_vec(ahead.box.center() - body.box.center());
            body.velocity = approach(way, Vec2{}, spacing) / dt;
            body.drift(tick.stage);
            body.face(ahead.box.center());
            // Each limp coil sinks a little below the last, so that together they make stairs.
            if (act >= Act::stunned && way.y > -12)
                body.box = tick.stage.move_y(body.box, 3).box;
        }
        // Feet that have just bounced off one coil must not be hurt by the next.
        body.harmful = act == Act::strike && tick.player.box.bottom() > body.box.bottom() - 4;
        if (tail)
            tick.animate(tick.number_of(tick.parent(), "sweeping") != 0 ? "weak" : "tail");
        else
            tick.animate(act == Act::aim || act == Act::strike ? "angry" : "coil");
    }

    void on_stomp(Body& /*body*/, Tick& tick) const {
        if (tail)
            tick.hit(tick.parent(), "tail");
    }

    static void on_hit(Body& body, Tick& tick) {
        if (!tick.hit_for("collapse"))
            return;
        body.defeat();
        tick.play_sound("crack");
        tick.burst(body.box.center(), "sparks");
    }
};

/// In phase 1 the serpent dives, and its head sticks in the floor. In phase 2 it sweeps along the
/// floor until its tail is stomped. In phase 3 it dives twice and rests too high to reach, so the
/// player must bounce up its back.
struct Serpent : BossFight<Act> {
    static constexpr Kind kind{.name = "serpent",
                               .hitbox = {44, 32},
                               .health = full_health,
                               .stompable = false,
                               .harmful = false,
                               .clears_stage = true,
                               .summary =
                                   "A boss: a flying serpent that dives and sweeps the floor",
                               .group = "Bosses"};
    static constexpr Sprite sprite{.frame = {40, 36}, .offset = {0, 16}};
    static constexpr Animations animations{
        Animation{.name = "sleep", .first = 0},
        Animation{.name = "fly", .first = 1, .count = 2, .ticks = 12},
        Animation{.name = "roar", .first = 3, .count = 2, .ticks = 4},
        Animation{.name = "dive", .first = 5},
        Animation{.name = "dizzy", .first = 6, .count = 2, .ticks = 14},
        Animation{.name = "hurt", .first = 8},
        Animation{.name = "collapse", .first = 8, .count = 2, .ticks = 100, .once = true}};
    static constexpr int coils = 10, target_frame = 10;

    int stun = 220; // ticks
    int first_phase = 1;
    Text hint; // shown while the tail is the weak spot
    static constexpr Params params{
        Param{"stun", &Serpent::stun, 60, 600, {"Stun time", "ticks"}},
        Param{"first_phase", &Serpent::first_phase, 1, 3, {"First phase"}},
        Param{"hint", &Serpent::hint, {"Hint"}}};

    Point goal; // where the head is flying, or is about to strike
    int dives = 0;

    void on_spawn(Body& body, Tick& tick) {
        skip_to_phase(first_phase, body);
        measure_arena(10, body, tick);
        body.face(arena.center());
        goal = body.box.center();
        for (int coil = 1; coil <= coils; ++coil) {
            const int behind = body.box.center().x - coil * Coil::spacing * body.facing;
            tick.spawn("serpent_coil", {.center = spot(behind, 0), .facing = body.facing},
                       {{"tail", coil == coils}});
        }
    }

    void update(Body& body, Tick& tick) {
        if (act == Act::sleep && !player_has_entered(tick))
            return;
        if (present(body, tick) && is_sweeping(body) && !hint.empty())
            tick.say(hint.read(tick));
        fly(body, tick);
        // An act with no time limit ends at its goal.
        if (count_down(body, tick) || (ticks_left < 0 && body.box.center() == goal))
            go_on(body, tick);
        body.harmful = act == Act::strike;
        tick.publish("sweeping", is_sweeping(body) ? 1 : 0);
        lead_parts(tick);
    }

    void fly(Body& body, const Tick& tick) const {
        const float turns = static_cast<float>(ticks_left) / 150;
        const Point loop = to_point({150 * tick.sine(turns), 30 * tick.sine(2 * turns)});
        const Point to = act == Act::roar || act == Act::circle ? goal + loop : goal;
        const bool is_dive = act == Act::strike && phase(body) != 2;
        const float speed = act == Act::aim ? 0.0F : is_dive ? 540.0F : 260.0F;
        body.face(to);
        body.velocity = approach(Vec2{}, to_vec(to - body.box.center()) / dt, speed);
        body.drift(tick.stage);
    }

    void go_on(Body& body, Tick& tick) {
        const int here = body.box.center().x;
        const int player = tick.player.box.center().x;
        const auto far_wall = [&](int x) { return x < arena.center().x ? arena.right() : arena.x; };
        if (act == Act::sleep) {
            head_for(arena.center().x, 170, Act::roar, "roar", name_card_ticks, body, tick);
            tick.play_sound("roar");
            tick.shake(40);
        } else if (act == Act::circle && phase(body) == 2) {
            head_for(far_wall(player), 0, Act::stoop, "fly", 0, body, tick);
        } else if (act == Act::circle || act == Act::stoop) {
            head_for(act == Act::stoop ? far_wall(here) : player, 0, Act::aim, "roar", 48, body,
                     tick);
            tick.play_sound("hiss");
        } else if (act == Act::aim) {
            begin(Act::strike, phase(body) == 2 ? "roar" : "dive", 0, body, tick);
            tick.play_sound("swoop");
        } else if (act == Act::strike && phase(body) != 2) {
            crash(body, tick);
        } else if (act == Act::rise) {
            begin(Act::stunned, "dizzy", stun, body, tick);
        } else {
            head_for(arena.center().x, 220, Act::circle, "fly", 110, body, tick);
        }
    }

    void crash(Body& body, Tick& tick) {
        tick.shake(12);
        tick.burst({goal.x, arena.bottom()}, "dust");
        tick.play_sound("crush");
        const int aside = goal.x + (goal.x < arena.center().x ? 200 : -200);
        if (phase(body) == 1)
            begin(Act::stunned, "dizzy", stun, body, tick);
        else if (++dives % 2 == 1)
            head_for(aside, 170, Act::circle, "fly", 60, body, tick);
        else
            head_for(aside, 170, Act::rise, "fly", 0, body, tick);
    }

    void head_for(int x, int height, Act next, const char* animation, int ticks, Body& body,
                  Tick& tick) {
        goal = spot(x, height);
        begin(next, animation, ticks, body, tick);
    }

    /// The place for the head's centre that is `height` px above the floor, kept within the arena.
    [[nodiscard]] Point spot(int x, int height) const {
        return {std::max(arena.x + 22, std::min(x, arena.right() - 22)),
                std::max(arena.y + 16, arena.bottom() - 16 - height)};
    }

    [[nodiscard]] bool is_sweeping(const Body& body) const {
        return phase(body) == 2 && act >= Act::stoop && act <= Act::strike;
    }

    void on_hit(Body& body, Tick& tick) {
        if (!tick.hit_for("tail") || !is_sweeping(body))
            return;
        head_for(body.box.center().x, 0, Act::stunned, "dizzy", stun, body, tick);
        tick.play_sound("crack");
        tick.burst(tick.player.box.center(), "sparks");
    }

    void on_stomp(Body& body, Tick& tick) {
        take_stomp("yowl", 36, body, tick);
        if (act == Act::collapse) {
            goal = spot(body.box.center().x, 0);
            tick.shake(collapse_ticks);
        }
    }

    void draw(const Body& body, Canvas& canvas) const {
        BossFight::draw(body, canvas);
        if (act == Act::roar)
            draw_name_card("The Sky Serpent", canvas);
        if (act == Act::aim) {
            const Point mouth = to_point(approach(to_vec(body.box.center()), to_vec(goal), 40));
            canvas.line(mouth, goal, 6, ticks_left / 4 % 2 == 0 ? 0xF76A55FF : 0xFFF4D6FF);
            canvas.frame(target_frame, goal);
        }
    }
};

LEDGEHOP_EXPORT(Serpent, Coil)
