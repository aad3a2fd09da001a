// Shows a boss that lives in water, and gives orders to devices by the reason of a hit.
#include "spectacle.hpp"

#include <ledgehop/boss.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/params.hpp>

#include <algorithm>

using namespace ledgehop;

struct Lilypad {
    static constexpr Kind kind{.name = "lilypad",
                               .hitbox = {64, 10},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "A perch on a pond, which whiskers can sink for a while",
                               .platform = true,
                               .group = "Platforms"};
    static constexpr Sprite sprite{.frame = {34, 8}, .offset = {0, 4}};

    static constexpr int sunk_ticks = 240;
    int ticks_left = 0;
    int depth = 0;

    static void on_spawn(Body& body, Tick& tick) { body.box.y = afloat(tick); }

    void update(Body& body, Tick& tick) {
        ticks_left = std::max(ticks_left - 1, 0);
        depth = std::clamp(depth + (ticks_left > 0 ? 1 : -1), 0, 40);
        body.box.y = afloat(tick) + depth;
        tick.set_solid(depth < 12);
    }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        if (depth >= 12)
            canvas.tint(0xFFFFFF70);
    }

    void on_hit(Body& /*body*/, Tick& tick) {
        if (tick.hit_for("sink"))
            ticks_left = sunk_ticks;
    }

    static int afloat(const Tick& tick) { return tick.home().y / tile_size * tile_size - 4; }
};

struct Mudball {
    static constexpr Kind kind{.name = "mudball",
                               .hitbox = {14, 14},
                               .stompable = false,
                               .counted = false,
                               .summary = "What whiskers spits: flies in an arc until it is wet",
                               .spawned_only = true};
    static constexpr Sprite sprite{.frame = {12, 12}, .offset = {0, 5}};

    static constexpr float gravity = 700;

    static void update(Body& body, Tick& tick) {
        body.fall(gravity, 700);
        body.drift(tick.stage);
        if (tick.stage.is_solid(body.box) ||
            (body.velocity.y > 0 && tick.stage.is_water(body.box.center())))
            tick.vanish();
    }
};

enum class Act {
    sleep,
    stalk,
    boil,
    leap,
    retire,
    spit,
    line_up,
    aim,
    ram,
    stunned,
    hurt,
    collapse
};

/// The catfish stalks the player from the bottom, leaps, and then lies gasping. In the second phase
/// its leap sinks a perch, and it spits until the tongue hooks it. In the third it sinks them all,
/// and rams the swimmer. It sleeps under a sunken boat, and when beaten coughs up what it ate.
struct Whiskers : BossFight<Act> {
    static constexpr Kind kind{.name = "whiskers",
                               .hitbox = {68, 36},
                               .health = full_health,
                               .stompable = false,
                               .harmful = false,
                               .clears_stage = true,
                               .summary = "A boss: a giant catfish that leaps, spits and rams",
                               .group = "Bosses"};
    static constexpr Sprite sprite{.frame = {52, 34}, .offset = {-4, 12}};
    static constexpr Animations animations{
        Animation{.name = "sleep", .first = 0},
        Animation{.name = "swim", .first = 1, .count = 2, .ticks = 10},
        Animation{.name = "wind_up", .first = 3, .count = 2, .ticks = 4},
        Animation{.name = "attack", .first = 5, .count = 2, .ticks = 5},
        Animation{.name = "puff", .first = 7},
        Animation{.name = "gasp", .first = 8, .count = 2, .ticks = 14},
        Animation{.name = "hurt", .first = 10},
        Animation{.name = "collapse", .first = 10, .count = 2, .ticks = 50, .once = true}};

    int stun = 220; // ticks
    int first_phase = 1;
    Text hint; // shown while only the tongue will do
    static constexpr Params params{
        Param{"stun", &Whiskers::stun, 60, 600, {"Stun time", "ticks"}},
        Param{"first_phase", &Whiskers::first_phase, 1, 3, {"First phase"}},
        Param{"hint", &Whiskers::hint, {"Hint"}}};

    static constexpr int first_foam_frame = 12;
    static constexpr int spit_ticks = 70;

    int rams_left = 0;
    int goal_x = 0;
    Rect pond;
    Point bed; // where it slept
    NameCard card;

    void on_spawn(Body& body, Tick& tick) {
        skip_to_phase(first_phase, body);
        const Point home = tick.home();
        const auto water = [&](int across, int down) {
            int tiles = 1;
            while (tiles < 28 && tick.stage.is_water(home + Point{across * tiles * tile_size,
                                                                  down * tiles * tile_size}))
                ++tiles;
            return (tiles - 1) * tile_size;
        };
        pond = {home.x / tile_size * tile_size - water(-1, 0),
                home.y / tile_size * tile_size - water(0, -1),
                std::max(water(-1, 0) + tile_size + water(1, 0), 3 * tile_size),
                std::max(water(0, -1) + tile_size + water(0, 1), 2 * tile_size)};
        arena = pond.resized({pond.w, 14 * tile_size});
        bed = body.box.center();
    }

    void update(Body& body, Tick& tick) {
        if (act == Act::sleep) {
            if (tick.any_player_in(pond.grown(0, 2 * tile_size)))
                wake(body, tick);
            return;
        }
        card.advance();
        if (act == Act::collapse)
            spectacle::cough(body, pond, collapse_ticks - ticks_left, tick);
        if (present(body, tick, arena, arena.grown(tile_size, tile_size)) && act == Act::spit &&
            !hint.empty())
            tick.say(hint.read(tick));
        const bool is_done = carry_on(body, tick);
        if (count_down(body, tick) || is_done)
            go_on(body, tick);

        const bool is_sharp = act == Act::boil || act == Act::spit || act == Act::aim;
        body.harmful = act == Act::leap || act == Act::ram || (is_sharp && may_harm(body, tick));
    }

    void wake(Body& body, Tick& tick) {
        spectacle::smash_boat(bed, pond, tick);
        start_round(body, tick);
    }

    /// Runs one tick of the current act. Returns whether the act has ended.
    bool carry_on(Body& body, Tick& tick) const {
        const Point player = tick.player.box.center();
        const Point here = body.box.center();
        if (phase(body) == 3 && act != Act::collapse)
            sink_perches(pond, tick);
        switch (act) {
        case Act::stalk:
            body.face(player);
            swim({player.x, pond.bottom()}, 280, body, tick);
            return false;
        case Act::leap:
            return fly(body, tick);
        case Act::retire:
            return swim({goal_x, pond.y}, 360, body, tick);
        case Act::spit:
            keep_spitting(body, tick);
            return false;
        case Act::line_up:
            swim({goal_x, player.y}, 360, body, tick);
            return false;
        case Act::ram:
            return swim({goal_x, here.y}, 420, body, tick);
        case Act::stunned:
            swim({phase(body) == 3 ? pond.center().x : here.x, pond.y}, 100, body, tick);
            return false;
        case Act::collapse:
            swim({here.x, pond.y + (ticks_left < 50 ? pond.h : 0)}, 50, body, tick);
            return false;
        default:
            return false;
        }
    }

    void go_on(Body& body, Tick& tick) {
        if (act == Act::stalk) {
            begin(Act::boil, "wind_up", 45, body, tick);
            tick.play_sound("boil");
        } else if (act == Act::boil) {
            begin(Act::leap, "puff", 0, body, tick);
            body.velocity.y = -std::sqrt(2 * 1000.0F * static_cast<float>(pond.h + 100));
            tick.play_sound("surge");
        } else if (act == Act::leap && phase(body) == 2) {
            const Point player = tick.player.box.center();
            goal_x = player.x + (player.x < pond.center().x ? 300 : -300);
            body.face({goal_x, 0});
            begin(Act::retire, "swim", 0, body, tick);
        } else if (act == Act::retire) {
            begin(Act::spit, "puff", 4 * spit_ticks, body, tick);
        } else if (act == Act::line_up) {
            body.face(pond.center());
            goal_x = pond.center().x + pond.w * body.facing;
            begin(Act::aim, "wind_up", 40, body, tick);
            tick.play_sound("boil");
        } else if (act == Act::aim) {
            begin(Act::ram, "attack", 0, body, tick);
            tick.play_sound("surge");
        } else if (act == Act::ram && --rams_left > 0) {
            body.turn_around();
            begin(Act::line_up, "swim", 20, body, tick);
        } else if (act == Act::leap || act == Act::ram) {
            gasp(body, tick);
        } else {
            start_round(body, tick);
        }
    }

    void start_round(Body& body, Tick& tick) {
        tick.play_sound("gurgle");
        if (phase(body) < 3)
            return begin(Act::stalk, "swim", 55, body, tick);
        rams_left = 2;
        goal_x = body.box.center().x < pond.center().x ? pond.x : pond.right();
        body.face({goal_x, 0});
        begin(Act::line_up, "swim", 50, body, tick);
    }

    /// Swims toward `place`, as near as the pond allows. Returns whether the fish has arrived.
    bool swim(Point place, float speed, Body& body, const Tick& tick) const {
        const Point goal{
            std::clamp(place.x, pond.x + body.box.w / 2, pond.right() - body.box.w / 2),
            std::clamp(place.y, pond.y - 2, pond.bottom() - body.box.h / 2 - 4)};
        const Vec2 way = to_vec(goal - body.box.center());
        body.velocity = approach(Vec2{}, way / dt, speed);
        body.drift(tick.stage);
        return length(way) < 2;
    }

    /// One tick of a leap, with spit to both sides at the top. Returns whether the fish has come
    /// down.
    bool fly(Body& body, Tick& tick) const {
        const bool was_rising = body.velocity.y < 0;
        body.fall(1000, 700);
        body.drift(tick.stage);
        if (phase(body) == 2)
            sink_perches(body.box, tick);
        if (was_rising && body.velocity.y >= 0) {
            tick.animate("attack");
            spit(-170, body, tick);
            spit(170, body, tick);
        }
        if (was_rising || body.box.center().y < pond.y)
            return false;
        tick.play_sound("splash");
        return true;
    }

    void keep_spitting(Body& body, Tick& tick) const {
        body.face(tick.player.box.center());
        if (ticks_left % spit_ticks == spit_ticks / 2)
            spit(std::clamp(tick.player.box.center().x - body.box.center().x, -480, 480), body,
                 tick);
        const int beat = ticks_left % spit_ticks;
        tick.animate(beat > 15 && beat <= spit_ticks / 2 ? "attack" : "puff");
    }

    /// The mud comes down about `across` px away.
    void spit(int across, const Body& body, Tick& tick) const {
        constexpr float flight_time = 1.1F;
        const Point mouth = body.box.center() - Point{0, 8};
        const Vec2 way = to_vec({across, pond.y - 16 - mouth.y});
        tick.spawn("mudball",
                   {.center = mouth,
                    .velocity = way / flight_time - Vec2{0, Mudball::gravity * flight_time / 2}});
        tick.play_sound("spit");
    }

    static void sink_perches(Rect area, Tick& tick) {
        for (const Other other : tick.enemies_in(area))
            if (other.is("lilypad"))
                tick.hit(other.id, "sink");
    }

    void gasp(Body& body, Tick& tick) {
        tick.play_sound("gasp");
        begin(Act::stunned, "gasp", phase(body) == 3 ? stun + 60 : stun, body, tick);
    }

    void on_stomp(Body& body, Tick& tick) {
        body.velocity = {};
        take_stomp("yelp", 36, body, tick);
    }

    void on_hit(Body& body, Tick& tick) {
        if (act == Act::spit)
            gasp(body, tick);
    }

    void begin(Act next, const char* animation, int ticks, Body& body, Tick& tick) {
        BossFight::begin(next, animation, ticks, body, tick);
        body.velocity = {};
    }

    void draw(const Body& body, Canvas& canvas) const {
        if (act == Act::sleep)
            return spectacle::draw_sleep(bed, body.facing, pond, canvas);
        const int beaten_for = act == Act::collapse ? collapse_ticks - ticks_left : 0;
        if (beaten_for < spectacle::gives_up_at)
            BossFight::draw(body, canvas);
        if (card.age < NameCard::length)
            spectacle::draw_splinters(bed, pond, card.age, canvas);
        card.draw("Whiskers", "The Glutton of the Deep", canvas);
        if (act == Act::collapse)
            spectacle::draw_defeat(body, pond, beaten_for, canvas);
        if (act == Act::boil)
            canvas.frame(first_foam_frame + ticks_left / 5 % 2, {body.box.center().x, pond.y - 28});
    }
};

LEDGEHOP_EXPORT(Whiskers, Lilypad, Mudball)
