// A base for bosses. It provides an arena, phases, a health bar, a name card, parts, and a collapse
// that clears the stage, so that the boss itself needs only its attacks. <ledgehop/enemy.hpp> does
// not include it.
//
// This boss walks toward the player for two seconds, and can then be stomped for two:
//
//     #include <ledgehop/boss.hpp>
//
//     using namespace ledgehop;
//
//     enum class Act { sleep, chase, stunned, hurt, collapse };
//
//     struct Ogre : BossFight<Act> {
//         static constexpr Kind kind{.name = "ogre", .hitbox = {48, 48}, .health = full_health,
//                                    .stompable = false, .harmful = false, .clears_stage = true};
//         static constexpr Animations animations{Animation{.name = "walk"},
//                                                Animation{.name = "hurt"},
//                                                Animation{.name = "collapse"}};
//
//         void on_spawn(Body& body, Tick& tick) { measure_arena(10, body, tick); }
//
//         void update(Body& body, Tick& tick) {
//             if (act == Act::sleep) {
//                 if (player_has_entered(tick))
//                     begin(Act::chase, "walk", 120, body, tick);
//                 return;
//             }
//             present(body, tick);
//             if (count_down(body, tick))
//                 begin(act == Act::chase ? Act::stunned : Act::chase, "walk", 120, body, tick);
//             body.face(tick.player.box.center());
//             body.velocity.x = act == Act::chase ? 40.0F * float(phase(body)) * body.facing : 0;
//             body.move(tick.stage);
//             body.harmful = act == Act::chase && may_harm(body, tick);
//         }
//
//         void on_stomp(Body& body, Tick& tick) { take_stomp("stomp", 40, body, tick); }
//         void on_hit(Body&, Tick&) {} // Without this hook, a hit would take a point of health.
//     };
//
//     LEDGEHOP_EXPORT(Ogre)
//
// The bundled tusker, geode, whiskers and yeti are full examples, and the serpent has parts.
#pragma once

#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>

namespace ledgehop {

/// A banner with a boss's name, which slides across the screen while the fight goes on. Keep one as
/// a field, and call `advance` on every tick from the boss's entrance.
struct NameCard {
    static constexpr int length = 150; ///< ticks

    int age = 0; ///< The calls of `advance` so far, up to `length`.

    void advance() { age += age < length ? 1 : 0; }

    /// For `draw`. The `title` goes under the name, and may be "". A pack can translate both.
    void draw(const char* name, const char* title, Canvas& canvas) const {
        constexpr int slide_ticks = 15;
        if (age >= length)
            return;
        const int to_come = slide_ticks - age;
        const int gone = age - (length - slide_ticks);
        const int x = to_come > 0 ? 5 * to_come * to_come : gone > 0 ? -5 * gone * gone : 0;
        const int height = *title != 0 ? 96 : 72;
        Canvas screen = canvas.screen();
        screen.fill({x, 96, 960, height}, 0x1D1830E0);
        screen.fill({x, 100, 960, 2}, 0xFCC63CFF);
        screen.fill({x, 90 + height, 960, 2}, 0xFCC63CFF);
        screen.text({x + 480, 132}, {.scale = 4, .color = 0xFCC63CFF}, "%s", name);
        if (*title != 0)
            screen.text({2 * x + 480, 168}, "%s", title);
    }
};

/// How a piece of debris is thrown. For `draw_debris`.
struct DebrisFlight {
    Point from{};
    Vec2 velocity{};               ///< px/s
    float gravity = 900;           ///< px/s²
    int floor = LH_MAX_COORDINATE; ///< The piece is gone once it has fallen to this y.
    float px_per_turn = 90;        ///< Sideways flight for one spin. With 0, it does not spin.
};

/// For `draw`: a frame that spins and falls, `age` ticks after it was thrown. The piece is only a
/// picture, and meets nothing. It is not drawn at a negative age.
inline void draw_debris(int frame, const DebrisFlight& flight, int age, Canvas& canvas,
                        Canvas::FrameStyle style = {}) {
    const float seconds = static_cast<float>(age) * dt;
    const float across = flight.velocity.x * seconds;
    const float down = (flight.velocity.y + flight.gravity * seconds / 2) * seconds;
    const bool is_falling = flight.velocity.y + flight.gravity * seconds >= 0;
    if (age < 0 || (is_falling && down >= static_cast<float>(flight.floor - flight.from.y)))
        return;
    if (flight.px_per_turn != 0)
        style.turns += across / flight.px_per_turn;
    canvas.frame(frame, flight.from + Point{static_cast<int>(across), static_cast<int>(down)},
                 style);
}

/// `Act` is the boss's own enum of what it can be doing. It must include these four:
///
///     sleep     waiting for the player; the boss starts here
///     stunned   the only act in which the boss can be stomped
///     hurt      recoiling from a stomp
///     collapse  beaten; the stage is cleared when this act ends
///
/// The boss's kind needs `.health = full_health` and `.clears_stage = true`. The boss also needs
/// animations named "hurt" and "collapse". It may embed a "collapse" sound in place of the game's.
template <class Act, int Phases = 3, int StompsPerPhase = 2>
struct BossFight {
    static constexpr int stomps_to_win = Phases * StompsPerPhase;
    /// The extra point keeps the body alive during its collapse.
    static constexpr int full_health = stomps_to_win + 1;
    static constexpr int collapse_ticks = 120;
    static constexpr int name_card_ticks = NameCard::length;

    Act act = Act::sleep;
    int ticks_left = 0; ///< Until the act ends.
    Rect arena;         ///< Set it in `on_spawn`, with `measure_arena` or by a rule of your own.

    /// From 1 to `Phases`. It rises as the boss loses health.
    [[nodiscard]] static int phase(const Body& body) {
        const int reached = 1 + (full_health - body.health) / StompsPerPhase;
        return reached < Phases ? reached : Phases;
    }

    /// For `on_spawn`: starts the fight in a later phase, which helps in testing that phase.
    static void skip_to_phase(int first_phase, Body& body) {
        body.health = full_health - StompsPerPhase * (first_phase - 1);
    }

    /// For `on_spawn`: drops the boss to a floor up to 8 tiles below, and takes the room around it
    /// as the arena. The arena ends at the walls and the ceiling. It reaches at most 28 tiles to
    /// each side of the boss, and `headroom` tiles above the boss.
    void measure_arena(int headroom, Body& body, const Tick& tick) {
        body.box = tick.stage.move_y(body.box, 8 * tile_size).box;
        const int left = tick.stage.move_x(body.box, -28 * tile_size).box.x;
        const int right = tick.stage.move_x(body.box, 28 * tile_size).box.right();
        const int top = tick.stage.move_y(body.box, -headroom * tile_size).box.y;
        arena = {left, top, right - left, body.box.bottom() - top};
    }

    /// Whether the player is within 4 tiles of the arena's floor, which is the time to wake.
    [[nodiscard]] bool player_has_entered(const Tick& tick) const {
        return tick.any_player_in(arena.resized({arena.w, 4 * tile_size}));
    }

    /// Starts an act that lasts `ticks`. With 0, the act lasts until the next `begin`.
    void begin(Act next, const char* animation, int ticks, Body& body, Tick& tick) {
        act = next;
        ticks_left = ticks;
        body.stompable = next == Act::stunned;
        body.harmful = body.harmful && !body.stompable;
        tick.animate(animation);
    }

    /// Call it once a tick. Returns true when the act's time is up, and the boss should `begin`
    /// another. When the collapse ends, it defeats the boss and clears the stage instead.
    [[nodiscard]] bool count_down(Body& body, Tick& tick) {
        if (--ticks_left != 0)
            return false;
        if (act != Act::collapse)
            return true;
        body.defeat();
        tick.clear_stage();
        return false;
    }

    /// Call it on every tick after the boss wakes. It shields the players during the collapse, and
    /// watches "phase". While a player is in `zone`, it also locks the camera to `view`, shows the
    /// health bar, plays the boss music and returns true.
    bool present(const Body& body, Tick& tick, Rect zone, Rect view) const {
        if (act == Act::collapse)
            tick.for_each_player([](Tick& each) { each.shield_player(); });
        tick.watch("phase", phase(body));
        if (!tick.any_player_in(zone))
            return false;
        tick.lock_view(view);
        tick.show_health(body.health - 1, stomps_to_win);
        tick.play_music(act == Act::collapse ? "" : "boss");
        return true;
    }

    /// `present` with the arena as the zone, and the `usual_view`.
    bool present(const Body& body, Tick& tick) const {
        return present(body, tick, arena, usual_view());
    }

    /// Flashes a hurt boss. A boss with a `draw` of its own calls `BossFight::draw` from there.
    void draw(const Body& /*body*/, Canvas& canvas) const {
        if ((act == Act::hurt || act == Act::collapse) && ticks_left / 6 % 2 == 0)
            canvas.tint(0xFF8070FF);
    }

    /// For `draw`, during an act that lasts `name_card_ticks`: slides the boss's name across the
    /// screen. A pack can translate the name.
    void draw_name_card(const char* name, Canvas& canvas) const {
        NameCard{name_card_ticks - ticks_left}.draw(name, "", canvas);
    }

    /// For a boss whose spawns are parts of it. Call it at the end of every `update`. It publishes
    /// "act" for `boss_act`. During the collapse it hits the parts for the reason "collapse", one
    /// after another, and the newest first.
    void lead_parts(Tick& tick) const {
        constexpr int ticks_apart = 8;
        tick.publish("act", static_cast<int>(act));
        if (act != Act::collapse || ticks_left % ticks_apart != 0)
            return;
        const Others parts = tick.helpers();
        int count = 0;
        // A crowd of parts goes faster, so that none outlasts the boss.
        for (const Other part : parts)
            if (++count == parts.size() || count * ticks_apart >= ticks_left)
                tick.hit(part.id, "collapse");
    }

    /// The arena with its walls, floor and ceiling.
    [[nodiscard]] Rect usual_view() const { return arena.grown(tile_size, 2 * tile_size); }

    /// False while a harmless boss still touches the player, who may just have stomped it. Turning
    /// harmful then would hurt the player with no chance to dodge.
    [[nodiscard]] static bool may_harm(const Body& body, const Tick& tick) {
        return body.harmful || !tick.any_player_in(body.box);
    }

    /// For `on_stomp`: takes a point of health, plays `sound`, and begins `hurt` for `hurt_ticks`.
    /// The last stomp begins the collapse instead.
    void take_stomp(const char* sound, int hurt_ticks, Body& body, Tick& tick) {
        if (--body.health > 1) {
            tick.play_sound(sound);
            begin(Act::hurt, "hurt", hurt_ticks, body, tick);
        } else {
            tick.play_sound("collapse");
            begin(Act::collapse, "collapse", collapse_ticks, body, tick);
        }
    }
};

// For the parts of a boss. These are templates, so that a plugin's own versions take precedence.

/// What the boss that spawned this body was doing at the tick's start: `boss_act<Act>(tick)`. The
/// boss must call `lead_parts`. A body with no such boss gets the `Act` whose value is 0.
template <class Act>
[[nodiscard]] Act boss_act(const detail::Senses& tick) {
    return static_cast<Act>(static_cast<int>(tick.number_of(tick.parent(), "act")));
}

/// What this body follows in a chain of parts that the boss spawned in one hook: the part before
/// it, or else the boss. The chain closes over up to 15 lost parts. The result tests false for a
/// body with no boss.
template <class = void>
[[nodiscard]] Other part_ahead(const detail::Senses& tick) {
    const Id boss = tick.parent();
    const Id self = tick.id();
    // The spawns of one hook have consecutive ids.
    for (Id id = self - 1; boss != 0 && id > boss && self - id <= 16; --id)
        if (const Other other = tick.enemy(id))
            return other.parent == boss ? other : tick.enemy(boss);
    return tick.enemy(boss);
}

} // namespace ledgehop
