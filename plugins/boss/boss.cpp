// Shows health, phases, children that die with their parent, random numbers, and clearing the
// stage.
#include <ledgehop/boss.hpp>
#include <ledgehop/math.hpp>

#include <algorithm>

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
///
/// A `grand` boss sleeps on a chain until its alarm rings, holds the camera in its room, and falls
/// to pieces before the stage is cleared.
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
        Animation{.name = "hurt", .first = 7},
        Animation{.name = "hang", .first = 8},
        Animation{.name = "wreck", .first = 9}};
    static constexpr int cuckoo_frame = 10, debris_frame = 12, link_frame = 15;
    static constexpr int stagger_ticks = 90, wreck_ticks = 80;

    int range = 420;
    int dizzy = 150;
    bool grand = false;
    static constexpr Params params{Param{"range", &Boss::range, 0, 10'000, {"Sight", "px"}},
                                   Param{"dizzy", &Boss::dizzy, 30, 600, {"Stun time", "ticks"}},
                                   Param{"grand", &Boss::grand, {"Grand entrance"}}};

    // Only a grand boss has the acts from `hang` on.
    enum class Act {
        sleep,
        stalk,
        wind_up,
        leap,
        dizzy,
        hurt,
        hang,
        ring,
        drop,
        roar,
        stagger,
        wreck
    };
    Act act = Act::sleep;
    int ticks_left = 0;
    int leaps_made = 0;
    Rect room; // of a grand boss
    NameCard card;

    /// 1, 2 or 3.
    static int phase(const Body& body) { return 1 + (kind.health - body.health) / 2; }

    void on_spawn(Body& body, Tick& tick) {
        if (!grand)
            return;
        const Rect standing = tick.stage.move_y(body.box, 8 * tile_size).box;
        const int left = tick.stage.move_x(standing, -28 * tile_size).box.x;
        const int right = tick.stage.move_x(standing, 28 * tile_size).box.right();
        const int top = tick.stage.move_y(standing, -10 * tile_size).box.y;
        room = {left, top, right - left, standing.bottom() - top};
        body.box.y = std::min(top + 2 * tile_size, standing.y);
        begin(Act::hang, "hang", 0, body, tick);
    }

    void update(Body& body, Tick& tick) {
        if (grand)
            present(body, tick);
        if (is_hanging())
            return hang(body, tick);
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
        else if (act == Act::drop && landed)
            arrive(body, tick);
        else if (ticks_left > 0 && --ticks_left == 0)
            go_on(body, tick);
    }

    void go_on(Body& body, Tick& tick) {
        if (act == Act::stalk)
            begin(Act::wind_up, "wind_up", 40, body, tick);
        else if (act == Act::wind_up)
            leap(body, tick);
        else if (act == Act::stagger)
            burst_open(body, tick);
        else if (act == Act::wreck)
            clear(body, tick);
        else if (act == Act::roar)
            stand_guard(body, tick);
        else
            start_stalking(body, tick);
    }

    [[nodiscard]] bool is_hanging() const { return act == Act::hang || act == Act::ring; }

    /// The room and its doorways.
    [[nodiscard]] bool has_audience(const Tick& tick) const {
        return tick.any_player_in(room.grown(2 * tile_size, 0));
    }

    void hang(Body& body, Tick& tick) {
        if (act == Act::hang && has_audience(tick)) {
            body.face(tick.player.box.center());
            tick.play_sound("alarm");
            begin(Act::ring, "wind_up", 45, body, tick);
        } else if (act == Act::ring && --ticks_left == 0) {
            tick.burst({body.box.center().x, body.box.y}, "sparks");
            begin(Act::drop, "leap", 0, body, tick);
        }
    }

    void arrive(Body& body, Tick& tick) {
        tick.play_sound("slam");
        tick.shake(24);
        for (const int x : {body.box.x, body.box.right()})
            tick.burst({x, body.box.bottom()}, "dust");
        begin(Act::roar, "wind_up", 30, body, tick);
    }

    /// A player whom it has dropped on gets time to step out.
    void stand_guard(Body& body, Tick& tick) {
        if (tick.any_player_in(body.box))
            ticks_left = 20;
        else
            begin(Act::sleep, "stalk", 0, body, tick);
    }

    void present(const Body& body, Tick& tick) {
        const bool is_beaten = act >= Act::stagger;
        if (!is_hanging() && act != Act::drop)
            card.advance();
        if (is_beaten) {
            tick.for_each_player([](Tick& each) { each.shield_player(); });
            tick.play_music("");
        }
        if (act == Act::stagger && ticks_left % 15 == 0)
            tick.burst(body.box.center() + Point{ticks_left % 2 == 0 ? 20 : -20, -12},
                       ticks_left % 2 == 0 ? "sparks" : "smoke");
        if (!has_audience(tick))
            return;
        // The spare height goes below the floor, as the map may end just above the ceiling.
        tick.lock_view(room.grown(tile_size, 2 * tile_size).moved(0, 3 * tile_size / 2));
        if (act != Act::hang)
            tick.show_health(is_beaten ? 0 : body.health, kind.health);
    }

    void break_down(Body& body, Tick& tick) {
        for (const Other cog : tick.helpers())
            tick.hit(cog.id);
        tick.play_sound("alarm");
        tick.shake(stagger_ticks);
        begin(Act::stagger, "hurt", stagger_ticks, body, tick);
    }

    void burst_open(Body& body, Tick& tick) {
        tick.play_sound("slam");
        tick.play_sound("cuckoo");
        tick.burst(body.box.center(), "smoke");
        tick.burst(body.box.center(), "stars");
        begin(Act::wreck, "wreck", wreck_ticks, body, tick);
    }

    static void clear(Body& body, Tick& tick) {
        body.defeat();
        tick.clear_stage();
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
        // A grand boss keeps its last point, which holds the body on the stage as it breaks down.
        if (grand && body.health == 1)
            return break_down(body, tick);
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
        body.harmful = next == Act::stalk || next == Act::wind_up || next == Act::leap;
        tick.animate(animation);
    }

    void draw(const Body& body, Canvas& canvas) const {
        if (!grand)
            return;
        const Point top{body.box.center().x, body.box.y};
        const int chain_end = is_hanging() ? top.y - 8 : std::min(room.y + tile_size, top.y);
        for (int y = room.y + 6; y < chain_end; y += 12)
            canvas.frame(link_frame, {canvas.home().x, y});
        if (act == Act::hang)
            canvas.text(top + Point{52, 8 - canvas.number / 4 % 20}, "z Z");
        else if (act == Act::ring)
            draw_ringing(body.box.center(), canvas);
        else if (act >= Act::stagger)
            draw_breakdown(top, canvas);
        if (card.age > 0)
            card.draw("The Timekeeper", "Guardian of the Great Clock", canvas);
    }

    void draw_ringing(Point center, Canvas& canvas) const {
        const auto reach = static_cast<float>(42 + ticks_left / 3 % 2 * 8);
        for (const float turns : {0.5F, 0.57F, 0.64F, 0.86F, 0.93F, 1.0F})
            canvas.line(center + to_point(direction(turns) * reach),
                        center + to_point(direction(turns) * (reach + 14)), 4, 0xFFF08AFF);
    }

    /// Parts fly out one by one as it staggers, and the rest at once as the cuckoo pops up.
    void draw_breakdown(Point top, Canvas& canvas) const {
        const int age = stagger_ticks + (act == Act::wreck ? wreck_ticks : 0) - ticks_left;
        for (int part = 0; part < 20; ++part) {
            const int sideways = (part % 2 == 0 ? 30 : -30) * (2 + part * 5 % 7);
            const Vec2 velocity = to_vec({sideways, -60 * (6 + part * 3 % 5)});
            draw_debris(
                debris_frame + part % 3,
                {.from = top, .velocity = velocity, .gravity = 1440, .floor = room.bottom()},
                age - std::min(part * 9, stagger_ticks), canvas);
        }
        if (act == Act::stagger) {
            if (ticks_left / 6 % 2 == 0)
                canvas.tint(0xFF8070FF);
            return draw_ringing(top + Point{0, 24}, canvas);
        }
        const int sprung = wreck_ticks - ticks_left;
        const float wobble = canvas.sine(static_cast<float>(sprung) / 22);
        const int height = std::min(sprung * 8, 44) + static_cast<int>(wobble * 6);
        Point from = top + Point{0, 14};
        for (int coil = 1; coil <= 6; ++coil) {
            const Point to = top + Point{coil % 2 == 0 ? -5 : 5, 14 - height * coil / 6};
            canvas.line(from, to, 2, 0xC3CFE0FF);
            from = to;
        }
        canvas.frame(cuckoo_frame + sprung / 10 % 2, from + Point{6, -10}, {.scale = 2});
    }
};

LEDGEHOP_EXPORT(Boss, Cog)
