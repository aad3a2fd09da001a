// Shows the basics of <ledgehop/boss.hpp>.
#include <ledgehop/boss.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/params.hpp>

#include <algorithm>

using namespace ledgehop;

struct Acorn {
    static constexpr Kind kind{.name = "acorn",
                               .hitbox = {18, 20},
                               .harmful = false,
                               .counted = false,
                               .summary = "The tusker's helper: dangles, drops and rolls",
                               .pickup = true, // so that the tongue can take it
                               .spawned_only = true};
    static constexpr Sprite sprite{.offset = {0, 4}};
    static constexpr Animations animations{
        Animation{.name = "dangle", .first = 0, .count = 2, .ticks = 5},
        Animation{.name = "roll", .first = 2, .count = 4, .ticks = 7}};

    static constexpr int dangle_ticks = 40;
    int age = 0;

    void update(Body& body, Tick& tick) {
        if (++age < dangle_ticks)
            return;
        body.harmful = true;
        tick.animate("roll");
        body.velocity.x = body.on_ground ? 80.0F * body.facing : 0;
        body.fall(900, 360);
        if (body.move(tick.stage).wall)
            tick.vanish();
    }

    static void on_touch(Body& body, Tick& /*tick*/) { body.defeat(); }
};

enum class Act { sleep, paw, charge, crouch, pounce, bristle, stunned, hurt, collapse };

/// The tusker charges until a wall stuns it. In the second phase it turns at the first wall. In the
/// third it pounces first, and keeps its bristles up when stunned, until the tongue bowls it over.
struct Tusker : BossFight<Act> {
    static constexpr Kind kind{.name = "tusker",
                               .hitbox = {64, 44},
                               .health = full_health,
                               .stompable = false,
                               .harmful = false,
                               .clears_stage = true,
                               .summary = "A boss: a great boar that charges until a wall stuns it",
                               .group = "Bosses"};
    static constexpr Sprite sprite{.frame = {48, 36}};
    static constexpr Animations animations{
        Animation{.name = "sleep", .first = 0, .count = 2, .ticks = 40},
        Animation{.name = "paw", .first = 2, .count = 2, .ticks = 7},
        Animation{.name = "charge", .first = 4, .count = 2, .ticks = 5},
        Animation{.name = "crouch", .first = 6},
        Animation{.name = "pounce", .first = 4},
        Animation{.name = "bristle", .first = 7, .count = 2, .ticks = 10},
        Animation{.name = "stunned", .first = 9, .count = 2, .ticks = 10},
        Animation{.name = "hurt", .first = 11},
        Animation{.name = "collapse", .first = 11, .count = 3, .ticks = 30, .once = true},
        Animation{.name = "belly_up", .first = 19, .count = 2, .ticks = 8}};
    static constexpr int dizzy_frame = 9, pile_frame = 14, leaf_frame = 16, bristle_frame = 18;
    /// In the collapse, the tusker reels, somersaults and lands on its back, by `ticks_left`.
    static constexpr int leaps_at = 80, lands_at = 48;

    int stun = 210; // ticks
    int first_phase = 1;
    Text hint; // shown while only the tongue will do
    static constexpr Params params{
        Param{"stun", &Tusker::stun, 60, 600, {"Stun time", "ticks"}},
        Param{"first_phase", &Tusker::first_phase, 1, 3, {"First phase"}},
        Param{"hint", &Tusker::hint, {"Hint"}}};

    int turns_left = 0;
    NameCard card;
    Point bed; // where the leaves that it sleeps under fly from

    void on_spawn(Body& body, Tick& tick) {
        skip_to_phase(first_phase, body);
        measure_arena(0, body, tick);
        arena = arena.resized({arena.w, 11 * tile_size}); // Whether or not there is a ceiling.
        bed = body.box.center();
    }

    void update(Body& body, Tick& tick) {
        if (act == Act::sleep) {
            if (player_has_entered(tick))
                wake(body, tick);
            else if (tick.number % 160 == 80)
                tick.play_sound("snore");
            return;
        }
        card.advance();
        if (act == Act::collapse)
            keel_over(body, tick);
        if (present(body, tick, arena.grown(0, 3 * tile_size), usual_view()) &&
            act == Act::bristle && !hint.empty())
            tick.say(hint.read(tick));
        if (act == Act::charge)
            charge(body, tick);
        else if (act == Act::pounce)
            fly(body, tick);
        else if (count_down(body, tick))
            go_on(body, tick);

        const bool is_sharp = act == Act::paw || act == Act::crouch || act == Act::bristle;
        body.harmful =
            act == Act::charge || act == Act::pounce || (is_sharp && may_harm(body, tick));
    }

    void wake(Body& body, Tick& tick) {
        tick.play_sound("roar");
        tick.burst(bed, "dust");
        tick.shake(30);
        start_round(body, tick);
    }

    void keel_over(Body& body, Tick& tick) const {
        if (ticks_left > leaps_at && ticks_left % 12 == 0)
            tick.burst(body.box.center() + Point{ticks_left % 24 * 4 - 24, -16}, "stars");
        body.hidden = ticks_left <= leaps_at + 1 && ticks_left > lands_at + 1;
        if (ticks_left != lands_at + 1)
            return;
        tick.animate("belly_up");
        tick.play_sound("crash");
        tick.shake(24);
        for (const int x : {body.box.x, body.box.right()})
            tick.burst({x, body.box.bottom()}, "dust");
    }

    void go_on(Body& body, Tick& tick) {
        if (act == Act::paw) {
            tick.play_sound("gallop");
            begin(Act::charge, "charge", 0, body, tick);
        } else if (act == Act::crouch) {
            pounce(body, tick);
        } else {
            start_round(body, tick);
        }
    }

    void start_round(Body& body, Tick& tick) {
        turns_left = phase(body) == 2 ? 1 : 0;
        if (phase(body) < 3)
            return paw(60, body, tick);
        body.face(tick.player.box.center());
        tick.play_sound("snort");
        begin(Act::crouch, "crouch", 45, body, tick);
    }

    /// The tusker faces the further wall, for the longer run.
    void paw(int ticks, Body& body, Tick& tick) {
        body.face(arena.center());
        tick.play_sound("snort");
        begin(Act::paw, "paw", ticks, body, tick);
    }

    void charge(Body& body, Tick& tick) {
        body.velocity = {static_cast<float>(250 + 40 * phase(body)) * body.facing, 0};
        body.drift(tick.stage);
        trample(body.box, tick);
        const int x = std::clamp(body.box.x, arena.x, arena.right() - body.box.w);
        if (x == body.box.x)
            return;
        body.box.x = x;
        if (turns_left-- > 0)
            return paw(36, body, tick);
        tick.play_sound("crash");
        shake_acorns_down(body, tick);
        if (phase(body) == 3)
            begin(Act::bristle, "bristle", stun, body, tick);
        else
            begin(Act::stunned, "stunned", stun, body, tick);
    }

    /// Aims to come down where the player is now.
    void pounce(Body& body, Tick& tick) {
        const int x = std::clamp(tick.player.box.center().x - body.box.w / 2, arena.x,
                                 arena.right() - body.box.w);
        body.face(tick.player.box.center());
        body.velocity = {static_cast<float>(x - body.box.x) / 1.1F, -660};
        tick.play_sound("gallop");
        begin(Act::pounce, "pounce", 0, body, tick);
    }

    /// Drifts instead of moving, to come down through platforms.
    void fly(Body& body, Tick& tick) {
        body.fall(1200, 900);
        body.drift(tick.stage);
        if (body.box.bottom() < arena.bottom())
            return;
        body.box.y = arena.bottom() - body.box.h;
        tick.play_sound("crash");
        paw(45, body, tick);
    }

    void shake_acorns_down(const Body& body, Tick& tick) const {
        const int count = phase(body) + 1;
        for (int acorn = 0; acorn < count; ++acorn) {
            const int x = arena.x + arena.w * (acorn + 1) / (count + 1) + tick.random(-24, 24);
            tick.spawn("acorn", {.center = {x, arena.y + tile_size}, .facing = -body.facing});
        }
    }

    static void trample(Rect area, Tick& tick) {
        for (const Other other : tick.enemies_in(area))
            if (other.parent == tick.id())
                tick.hit(other.id);
    }

    void on_stomp(Body& body, Tick& tick) {
        take_stomp("squeal", 60, body, tick);
        if (act == Act::collapse)
            trample(arena, tick);
    }

    void on_hit(Body& body, Tick& tick) {
        if (act != Act::bristle)
            return;
        tick.play_sound("squeal");
        begin(Act::stunned, "stunned", stun, body, tick);
    }

    void begin(Act next, const char* animation, int ticks, Body& body, Tick& tick) {
        BossFight::begin(next, animation, ticks, body, tick);
        if (next != Act::pounce)
            body.velocity = {};
    }

    void draw(const Body& body, Canvas& canvas) const {
        if (act == Act::sleep) {
            canvas.frame(pile_frame + canvas.number / 40 % 2,
                         {body.box.center().x, body.box.bottom() - sprite.frame.h},
                         {.flip_x = body.facing == Facing::left});
            return;
        }
        scatter(leaf_frame, 2, bed, card.age, canvas);
        if (act == Act::collapse)
            draw_defeat(body, canvas);
        if (act != Act::collapse || ticks_left > leaps_at)
            BossFight::draw(body, canvas);
        card.draw("Old Tusker", "Grumpy when woken", canvas);
    }

    void draw_defeat(const Body& body, Canvas& canvas) const {
        scatter(bristle_frame, 1, body.box.center(), collapse_ticks - ticks_left, canvas);
        scatter(leaf_frame, 2, body.box.center(), lands_at - ticks_left, canvas);
        if (!body.hidden)
            return;
        const float part = static_cast<float>(leaps_at - ticks_left) / (leaps_at - lands_at);
        const int rise = static_cast<int>(480 * part * (1 - part));
        canvas.frame(dizzy_frame, body.box.center() - Point{0, rise},
                     {.turns = -1.5F * part * body.facing, .flip_x = body.facing == Facing::left});
    }

    /// A fountain of bits, `age` ticks after it left `from`. The bits take turns among `frames`.
    void scatter(int first_frame, int frames, Point from, int age, Canvas& canvas) const {
        for (int bit = 0; bit < 14 * frames; ++bit) {
            const Vec2 velocity = to_vec({bit * 181 % 480 - 240, -240 - bit * bit * 53 % 307});
            draw_debris(
                first_frame + bit % frames,
                {.from = from, .velocity = velocity, .gravity = 840, .floor = arena.bottom()}, age,
                canvas);
        }
    }
};

LEDGEHOP_EXPORT(Tusker, Acorn)
