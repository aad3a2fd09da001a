// Shows a boss whose armour yields only to its own nugget, which the player sends back at it.
#include <ledgehop/boss.hpp>
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/params.hpp>

#include <algorithm>

using namespace ledgehop;

struct Nugget {
    static constexpr Kind kind{.name = "nugget",
                               .hitbox = {22, 22},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "Touched or tongued, it flies at the geode and cracks it",
                               .sturdy = true,
                               .pickup = true,
                               .spawned_only = true};
    static constexpr Sprite sprite{.offset = {0, 4}};

    bool lodged = false; // in a wall, so that it does not fall
    static constexpr Params params{Param{"lodged", &Nugget::lodged, {"Lodged"}}};

    bool is_sent = false;

    void update(Body& body, Tick& tick) const {
        const Other geode = tick.enemy(tick.parent());
        if (is_sent && (!geode || geode.box.overlaps(body.box))) {
            if (geode)
                tick.hit(geode.id, "nugget");
            tick.vanish();
        } else if (is_sent) {
            body.velocity = with_length(to_vec(geode.box.center() - body.box.center()), 560);
            body.drift(tick.stage);
        } else if (!lodged) {
            body.fall(900, 480);
            body.move(tick.stage);
        }
    }

    void on_touch(Body& /*body*/, Tick& tick) {
        if (!is_sent)
            tick.play_sound("ping");
        is_sent = true;
    }
};

struct Ripple {
    static constexpr Kind kind{.name = "ripple",
                               .hitbox = {20, 26},
                               .stompable = false,
                               .counted = false,
                               .summary = "The geode's wave of crystal, which runs to a wall",
                               .sturdy = true,
                               .spawned_only = true};
    static constexpr Sprite sprite{.frame = {20, 72}};
    static constexpr Animations animations{
        Animation{.name = "low", .first = 0, .count = 2, .ticks = 5},
        Animation{.name = "tall", .first = 2, .count = 2, .ticks = 5}};

    bool tall = false; // too tall for a plain jump
    static constexpr Params params{Param{"tall", &Ripple::tall, {"Tall"}}};

    void on_spawn(Body& body, Tick& tick) const {
        if (!tall)
            return;
        body.resize({16, 132});
        tick.animate("tall");
    }

    void update(Body& body, Tick& tick) const {
        body.velocity.x = (tall ? 150.0F : 220.0F) * body.facing;
        body.drift(tick.stage);
        if (tick.stage.is_solid(body.box))
            tick.vanish();
    }
};

struct Shard {
    static constexpr Kind kind{.name = "shard",
                               .hitbox = {12, 24},
                               .stompable = false,
                               .counted = false,
                               .summary = "What the geode drops from the ceiling",
                               .spawned_only = true};
    static constexpr Animations animations{
        Animation{.name = "fall", .first = 0},
        Animation{.name = "shatter", .first = 1, .count = 2, .ticks = 6, .once = true}};

    int ticks_broken = 0;

    void update(Body& body, Tick& tick) {
        if (ticks_broken > 0) {
            if (++ticks_broken > 12)
                tick.vanish();
            return;
        }
        body.fall(700, 480);
        if (body.move(tick.stage).landed) {
            ticks_broken = 1;
            body.harmful = false;
            tick.animate("shatter");
            tick.play_sound("clink");
        }
    }
};

enum class Act { sleep, walk, rear, slam, climb, cling, quiver, stunned, hurt, collapse };

/// The geode's slam sends ripples along the floor and brings down a nugget. In the second phase the
/// ripples take a wall jump. In the third it walks the ceiling, and the nugget is high on a wall.
struct Geode : BossFight<Act> {
    static constexpr Kind kind{.name = "geode",
                               .hitbox = {60, 44},
                               .health = full_health,
                               .stompable = false,
                               .harmful = false,
                               .clears_stage = true,
                               .summary = "A boss: a crystal beetle that only a nugget cracks",
                               .group = "Bosses"};
    static constexpr Sprite sprite{.frame = {48, 38}};
    static constexpr Animations animations{
        Animation{.name = "sleep", .first = 0},
        Animation{.name = "walk", .first = 1, .count = 2, .ticks = 8},
        Animation{.name = "rear", .first = 3, .count = 2, .ticks = 4},
        Animation{.name = "slam", .first = 5},
        Animation{.name = "cracked", .first = 6, .count = 2, .ticks = 10},
        Animation{.name = "hurt", .first = 8},
        Animation{.name = "collapse", .first = 19, .count = 8, .ticks = 15, .once = true},
        Animation{.name = "cling", .first = 11, .count = 2, .ticks = 8},
        Animation{.name = "quiver", .first = 13, .count = 2, .ticks = 4}};

    int stun = 220; // ticks
    int first_phase = 1;
    Text hint; // shown while it has never been cracked
    static constexpr Params params{Param{"stun", &Geode::stun, 60, 600, {"Stun time", "ticks"}},
                                   Param{"first_phase", &Geode::first_phase, 1, 3, {"First phase"}},
                                   Param{"hint", &Geode::hint, {"Hint"}}};

    static constexpr Size hanging{60, 72}; // with its crystals downward
    static constexpr int snore_frame = 15, boulder_frame = 16, letter_frame = 17, chip_frame = 18;
    static constexpr int debris_ticks = 50;
    static constexpr int keels_over = collapse_ticks / 2; // ticks into the collapse

    NameCard card; // Its age also times the entrance.
    Point bed;     // The middle of the boulder that it slept in.

    [[nodiscard]] bool is_aloft() const {
        return act == Act::climb || act == Act::cling || act == Act::quiver;
    }

    void on_spawn(Body& body, Tick& tick) {
        skip_to_phase(first_phase, body);
        measure_arena(11, body, tick);
    }

    void update(Body& body, Tick& tick) {
        if (act == Act::sleep) {
            if (player_has_entered(tick)) {
                tick.grant({.wall_jump = true});
                break_out(body, tick);
                start_round(body, tick);
            }
            return;
        }
        card.advance();
        if (act == Act::collapse)
            fall_apart(body, tick);
        if (present(body, tick) && body.health == full_health && body.harmful && !hint.empty())
            tick.say(hint.read(tick));
        travel(body, tick);
        if (count_down(body, tick))
            go_on(body, tick);

        const bool is_sharp = act != Act::stunned && act != Act::hurt && act != Act::collapse;
        body.harmful = is_sharp && may_harm(body, tick);
    }

    void break_out(const Body& body, Tick& tick) {
        bed = body.box.center();
        tick.play_sound("crack");
        tick.shake(24);
        tick.burst(bed, "stars");
        for (const int x : {body.box.x, body.box.right()})
            tick.burst({x, body.box.bottom()}, "dust");
    }

    void fall_apart(const Body& body, Tick& tick) const {
        const int age = collapse_ticks - ticks_left;
        if (age < keels_over && age % 12 == 6) {
            tick.burst(body.box.center() + Point{age % 24 == 6 ? -20 : 20, -12}, "sparks");
            tick.shake(4);
        } else if (age == keels_over) {
            tick.play_sound("crack");
            tick.shake(20);
            tick.burst(body.box.center(), "stars");
            tick.burst({body.box.center().x, body.box.bottom()}, "dust");
        }
    }

    /// On the floor the geode keeps near the middle, which leaves the player room on both sides.
    void travel(Body& body, const Tick& tick) const {
        const int leash = act == Act::cling ? arena.w : 2 * tile_size;
        const int middle = arena.center().x;
        const Point goal{std::clamp(tick.player.box.center().x, middle - leash, middle + leash), 0};
        const auto way = static_cast<float>(goal.x - body.box.center().x);
        const bool walks = (act == Act::walk || act == Act::cling) && std::abs(way) > 4;
        if (walks)
            body.face(goal);
        body.velocity.x = walks ? 150.0F * body.facing : 0;
        if (is_aloft())
            body.velocity.y = -600;
        else
            body.fall(1500, 720);
        body.drift(tick.stage);
        body.box.x = std::clamp(body.box.x, arena.x, arena.right() - body.box.w);
        body.box.y = std::min(std::max(body.box.y, arena.y), arena.bottom() - body.box.h);
    }

    void go_on(Body& body, Tick& tick) {
        if (act == Act::walk) {
            body.face(tick.player.box.center());
            tick.play_sound("hum");
            begin(Act::rear, "rear", phase(body) == 2 ? 60 : 40, body, tick);
        } else if (act == Act::rear && phase(body) == 3) {
            tick.play_sound("quake");
            begin(Act::climb, "cling", 40, body, tick);
        } else if (act == Act::rear) {
            slam(body, tick);
        } else if (act == Act::cling) {
            tick.play_sound("hum");
            begin(Act::quiver, "quiver", 32, body, tick);
        } else if (act == Act::climb || act == Act::quiver) {
            if (act == Act::quiver)
                drop_shard(body, tick);
            begin(Act::cling, "cling", act == Act::climb ? 20 : 50, body, tick);
        } else if (act == Act::slam) {
            loosen_nugget(body, tick);
            begin(Act::walk, "walk", 130, body, tick);
        } else {
            start_round(body, tick);
        }
    }

    void start_round(Body& body, Tick& tick) {
        tick.play_sound("grow");
        begin(Act::walk, "walk", phase(body) == 3 ? 10 : 40, body, tick);
    }

    void slam(Body& body, Tick& tick) {
        const bool tall = phase(body) == 2;
        const Point foot{body.box.center().x, arena.bottom() - Ripple::kind.hitbox.h / 2};
        for (const Facing way : {Facing::left, Facing::right})
            tick.spawn("ripple", {.center = foot, .facing = way}, {{"tall", tall}});
        tick.play_sound("quake");
        begin(Act::slam, "slam", tall ? 90 : 30, body, tick);
    }

    void drop_shard(const Body& body, Tick& tick) const {
        tick.spawn("shard", {.center = body.box.center() + Point{0, 24}});
        tick.play_sound("ping");
        loosen_nugget(body, tick);
    }

    /// There is one nugget at a time. The nugget falls on the player's side, or lodges in the
    /// further wall.
    void loosen_nugget(const Body& body, Tick& tick) const {
        for (const Other other : tick.enemies_in(arena))
            if (other.is("nugget"))
                return;
        const Facing side = tick.player.box.x < arena.center().x ? Facing::left : Facing::right;
        const bool lodged = phase(body) == 3;
        const Point place = lodged
                                ? Point{arena.center().x - (arena.w / 2 - 11) * side,
                                        arena.bottom() - 6 * tile_size}
                                : Point{arena.center().x + arena.w / 3 * side, arena.y + tile_size};
        tick.spawn("nugget", {.center = place}, {{"lodged", lodged}});
    }

    void on_hit(Body& body, Tick& tick) {
        if (!tick.hit_for("nugget"))
            return tick.play_sound("clink");
        tick.play_sound("crack");
        body.velocity = {};
        begin(Act::stunned, "cracked", stun, body, tick);
    }

    void on_stomp(Body& body, Tick& tick) { take_stomp("crack", 40, body, tick); }

    void begin(Act next, const char* animation, int ticks, Body& body, Tick& tick) {
        BossFight::begin(next, animation, ticks, body, tick);
        body.resize(is_aloft() ? hanging : kind.hitbox);
    }

    void draw(const Body& body, Canvas& canvas) const {
        if (act == Act::sleep)
            return draw_snoring(body, canvas);
        const int beaten_for = act == Act::collapse ? collapse_ticks - ticks_left : 0;
        if (beaten_for < keels_over) {
            BossFight::draw(body, canvas);
            draw_rays(body.box.center() - Point{0, 12}, beaten_for, canvas);
        } else {
            draw_chips(body.box.center(), beaten_for - keels_over, canvas);
        }
        draw_chips(bed, card.age, canvas);
        for (const float side : {-1.0F, 1.0F})
            draw_piece(boulder_frame, bed, {170 * side, -420}, card.age, canvas);
        card.draw("The Geode", "Hard shell, heart of gold", canvas);
    }

    static void draw_snoring(const Body& body, Canvas& canvas) {
        constexpr int breath = 120; // ticks
        const Point center{body.box.center().x, body.box.bottom() - sprite.frame.h};
        if (canvas.number % breath < breath / 2)
            canvas.frame(snore_frame, center, {.flip_x = body.facing == Facing::left});
        for (int letter = 0; letter < 3; ++letter) {
            const int age = (canvas.number + letter * breath / 3) % breath;
            canvas.frame(letter_frame, center + Point{(36 + age / 4) * body.facing, -age / 2},
                         {.tint = 0xFFFFFFFF - static_cast<uint32_t>(2 * age)});
        }
    }

    /// Light breaks out of the shell, one ray after another.
    static void draw_rays(Point heart, int age, Canvas& canvas) {
        for (int ray = 0; ray * 8 < age; ++ray) {
            const Vec2 way = direction(0.54F + 0.07F * static_cast<float>(ray * 3 % 7));
            const auto reach = static_cast<float>(30 + 5 * (age - ray * 8));
            canvas.line(heart + to_point(way * 20), heart + to_point(way * std::min(reach, 170.0F)),
                        ray % 2 == 0 ? 8 : 4, 0xFFF08AA0);
        }
    }

    void draw_chips(Point from, int age, Canvas& canvas) const {
        for (int chip = 0; chip < 12; ++chip) {
            const Vec2 way = direction(0.585F + 0.03F * static_cast<float>(chip));
            draw_piece(chip_frame, from, way * (chip % 2 == 0 ? 620 : 440), age, canvas);
        }
    }

    /// A piece fades as it flies, so that nobody takes it for a shard.
    void draw_piece(int frame, Point from, Vec2 velocity, int age, Canvas& canvas) const {
        if (age >= debris_ticks)
            return;
        const auto alpha = static_cast<uint32_t>(std::min(255, 12 * (debris_ticks - age)));
        const DebrisFlight flight{.from = from,
                                  .velocity = velocity,
                                  .gravity = 1200,
                                  .floor = arena.bottom(),
                                  .px_per_turn = 240};
        draw_debris(frame, flight, age, canvas,
                    {.flip_x = velocity.x > 0, .tint = 0xFFFFFF00 + alpha});
    }
};

LEDGEHOP_EXPORT(Geode, Nugget, Ripple, Shard)
