// Shows health, phases, children that die with their parent, random numbers, and clearing the
// stage.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Cog {
    static constexpr Kind kind{.name = "cog",
                               .hitbox = {20, 20},
                               .counted = false,
                               .summary = "The boss's helper: rolls until it has met two walls",
                               .spawned_only = true};
    static constexpr Sprite sprite{.frame = {12, 12}};

    float speed = 110;
    static constexpr Params params{Param{"speed", &Cog::speed, 0, 1000, {"Speed", "px/s"}}};

    int walls_met = 0;

    void update(Body& body, Tick& tick) {
        body.velocity.x = speed * body.facing;
        body.fall(1800, 600);
        if (body.move(tick.stage).wall) {
            body.turn_around();
            ++walls_met;
        }
        if (walls_met == 2 || (tick.parent() != 0 && !tick.enemy(tick.parent())))
            body.defeat();
    }
};

/// The boss stalks the player with its spikes out, leaps once for each phase, and is then dizzy,
/// which is the time to stomp it. From the second phase on, its landing shakes cogs loose.
struct Boss {
    static constexpr Kind kind{.name = "boss",
                               .hitbox = {54, 48},
                               .health = 6,
                               .stompable = false,
                               .clears_stage = true,
                               .summary =
                                   "Three phases of leaps and cogs; beating it clears the stage",
                               .group = "Bosses"};
    static constexpr Sprite sprite{.frame = {32, 32}};
    static constexpr Animations animations{
        Animation{.name = "stalk", .first = 0, .count = 2, .ticks = 12},
        Animation{.name = "wind_up", .first = 2, .count = 2, .ticks = 4},
        Animation{.name = "leap", .first = 4},
        Animation{.name = "dizzy", .first = 5, .count = 2, .ticks = 10},
        Animation{.name = "hurt", .first = 7}};

    int range = 420;
    int dizzy = 150;
    static constexpr Params params{Param{"range", &Boss::range, 0, 10'000, {"Sight", "px"}},
                                   Param{"dizzy", &Boss::dizzy, 30, 600, {"Stun time", "ticks"}}};

    enum class Act { sleep, stalk, wind_up, leap, dizzy, hurt };
    Act act = Act::sleep;
    int ticks_left = 0;
    int leaps_made = 0;

    /// 1, 2 or 3.
    static int phase(const Body& body) { return 1 + (kind.health - body.health) / 2; }

    void update(Body& body, Tick& tick) {
        if (act == Act::stalk)
            body.face(tick.player.box.center());
        if (act != Act::leap)
            body.velocity.x =
                act == Act::stalk ? static_cast<float>(30 + 18 * phase(body)) * body.facing : 0;
        body.fall(1500, 720);
        const bool landed = body.move(tick.stage).landed;

        if (act == Act::sleep && body.box.grown(range, range / 3).overlaps(tick.player.box))
            start_stalking(body, tick);
        else if (act == Act::leap && landed)
            land(body, tick);
        else if (ticks_left > 0 && --ticks_left == 0)
            go_on(body, tick);
    }

    void go_on(Body& body, Tick& tick) {
        if (act == Act::stalk)
            begin(Act::wind_up, "wind_up", 40, body, tick);
        else if (act == Act::wind_up)
            leap(body, tick);
        else
            start_stalking(body, tick);
    }

    void start_stalking(Body& body, Tick& tick) {
        leaps_made = 0;
        tick.play_sound("roar");
        begin(Act::stalk, "stalk", tick.random(70, 110), body, tick);
    }

    /// Aims to come down where the player stands now.
    void leap(Body& body, Tick& tick) {
        constexpr float seconds_in_air = 0.96F;
        constexpr int longest = 280;
        body.face(tick.player.box.center());
        const int distance = (tick.player.box.center().x - body.box.center().x) * body.facing;
        const auto length = static_cast<float>(distance < longest ? distance : longest);
        body.velocity = {length / seconds_in_air * body.facing, -720};
        begin(Act::leap, "leap", 0, body, tick);
    }

    void land(Body& body, Tick& tick) {
        tick.play_sound("slam");
        if (++leaps_made < phase(body))
            return begin(Act::wind_up, "wind_up", 28, body, tick);
        for (int cog = 1; cog < phase(body); ++cog)
            tick.spawn("cog", {.center = body.box.center(),
                               .velocity = {0, -520},
                               .facing = cog == 1 ? body.facing : -body.facing});
        begin(Act::dizzy, "dizzy", dizzy, body, tick);
    }

    void on_stomp(Body& body, Tick& tick) {
        if (--body.health == 0)
            return tick.clear_stage();
        tick.note("phase %d", phase(body));
        begin(Act::hurt, "hurt", 60, body, tick);
    }

    void on_hit(Body& body, Tick& tick) {
        if (act == Act::dizzy)
            on_stomp(body, tick);
    }

    void begin(Act next, const char* animation, int ticks, Body& body, Tick& tick) {
        act = next;
        ticks_left = ticks;
        body.stompable = next == Act::dizzy;
        body.harmful = next != Act::dizzy && next != Act::hurt;
        tick.animate(animation);
    }
};

LEDGEHOP_EXPORT(Boss, Cog)
