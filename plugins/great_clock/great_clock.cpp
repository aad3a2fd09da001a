// Shows a boss that fills the screen. This file decides what happens when. Each header beside it
// has one part, which follows the `Cue` of part.hpp.
#include "bell.hpp"
#include "case.hpp"
#include "cogs.hpp"
#include "cuckoo.hpp"
#include "dial.hpp"
#include "face.hpp"
#include "flood.hpp"
#include "hand.hpp"
#include "mainspring.hpp"
#include "pendulum.hpp"
#include "plug.hpp"
#include "scrap.hpp"
#include "spectacle.hpp"
#include "weight.hpp"

#include <ledgehop/boss.hpp>
#include <ledgehop/params.hpp>

namespace great_clock {

/// In phase 1 the player dazes the cuckoo with the tongue, and stomps it. In phase 2 the player
/// wall-jumps up the jammed weights, and stomps the bells. In phase 3 the player swims, pulls the
/// plug by its hook, and air-jumps onto the mainspring.
struct Clock : BossFight<Act> {
    static constexpr Kind kind{.name = "great_clock",
                               .hitbox = mainspring::size,
                               .health = full_health,
                               .stompable = false,
                               .harmful = false,
                               .counted = false, // or the tongue would aim at it
                               .clears_stage = true,
                               .summary = "A boss: a living clock that fills the screen",
                               .moves_player = true, // to spawn the parts that do
                               .changes_tiles = true,
                               .group = "Bosses"};
    static constexpr Sprite sprite{.frame = {40, 32}};
    static constexpr Animations animations{Animation{.name = "wound"}, Animation{.name = "hurt"},
                                           Animation{.name = "collapse"}};
    static constexpr int wake_ticks = 240, hurt_ticks = 60, wreck_ticks = 420;

    int stun = 240; // ticks; the bells and the mainspring are harder to reach, and get twice this
    int first_phase = 1;
    int signal = -1; // on once the clock wakes, to shut a gate behind the player
    Text tongue_hint, wall_hint, dive_hint, hook_hint, jump_hint; // shown when that move is needed
    static constexpr Params params{
        Param{"stun", &Clock::stun, 60, 600, {"Stun time", "ticks"}},
        Param{"first_phase", &Clock::first_phase, 1, 3, {"First phase"}},
        Param{"signal", &Clock::signal, -1, 63, {"Sets signal", ParamChoice::signal}},
        Param{"tongue_hint", &Clock::tongue_hint, {"Tongue hint"}},
        Param{"wall_hint", &Clock::wall_hint, {"Wall jump hint"}},
        Param{"dive_hint", &Clock::dive_hint, {"Dive hint"}},
        Param{"hook_hint", &Clock::hook_hint, {"Hook hint"}},
        Param{"jump_hint", &Clock::jump_hint, {"Air jump hint"}}};

    int age = 0; // ticks since the act began
    int pecks = 0;
    bool has_plug = false;
    NameCard card;

    [[nodiscard]] Cue cue(const Body& body) const {
        return {act, age, std::min(full_health - body.health, stomps_to_win), arena};
    }

    void on_spawn(Body& body, Tick& tick) {
        skip_to_phase(first_phase, body);
        fit_arena(body, tick);
        body.box = box_at(cue(body).hatch(), kind.hitbox);
        body.hidden = true;
        cue(body).publish(tick);
        for (const char* part :
             {"great_clock_case", "great_clock_cogs", "great_clock_dial", "great_clock_face",
              "great_clock_flood", "great_clock_pendulum", "great_clock_cuckoo"})
            spawn_part(part, Facing::right, arena, tick);
        for (const char* pair : {"great_clock_bell", "great_clock_hand", "great_clock_weight"})
            for (const Facing side : {Facing::left, Facing::right})
                spawn_part(pair, side, arena, tick);
        tick.will_spawn("great_clock_scrap");
        tick.will_spawn("great_clock_plug");
    }

    /// The arena is the room, or as much of a wide room as one screen holds.
    void fit_arena(Body& body, const Tick& tick) {
        body.resize({tile_size, tile_size});
        measure_arena(0, body, tick);
        const int width = std::min(arena.w, full_size.w);
        const int left = std::clamp(body.box.x - width / 2, arena.x, arena.right() - width);
        arena = {left, arena.bottom() - full_size.h, width, full_size.h};
    }

    void update(Body& body, Tick& tick) {
        if (act == Act::sleep) {
            // The player must be well inside, so that a gate shuts behind and not ahead.
            if (!player_has_entered(tick) ||
                !arena.grown(-std::min(arena.w / 4, 96), 0).overlaps(tick.player.box))
                return;
            wake(body, tick);
        }
        ++age;
        if (count_down(body, tick))
            go_on(body, tick);
        show(body, tick);
        if (act == Act::wake)
            stage_entrance(cue(body), tick);
        else if (act == Act::collapse)
            stage_defeat(cue(body), tick);
        Part::glide(body, mainspring::place(cue(body)), 8);
        cue(body).publish(tick);
    }

    void wake(Body& body, Tick& tick) {
        start(Act::wake, wake_ticks, body, tick);
        tick.grant({.wall_jump = true, .air_jumps = 1});
        tick.play_sound("whirr");
        if (signal >= 0)
            tick.set_signal(signal, true);
    }

    void start(Act next, int ticks, Body& body, Tick& tick) {
        begin(next, "wound", ticks, body, tick);
        age = 0;
    }

    void go_on(Body& body, Tick& tick) {
        if (phase(body) == 1)
            go_on_with_cuckoo(body, tick);
        else if (phase(body) == 2)
            go_on_with_weights(body, tick);
        else
            go_on_with_flood(body, tick);
    }

    void go_on_with_weights(Body& body, Tick& tick) {
        if (act != Act::slam)
            return start(Act::slam, Weight::slam_ticks, body, tick);
        start(Act::jam, 2 * stun, body, tick);
        tick.play_sound("twang");
    }

    void go_on_with_cuckoo(Body& body, Tick& tick) {
        if (act == Act::aim)
            start(Act::peck, Cuckoo::peck_ticks, body, tick);
        else if (act == Act::peck && ++pecks >= (cue(body).is_second_round() ? 2 : 1))
            start(Act::taunt, stun, body, tick);
        else if (act == Act::peck || act == Act::swing)
            start(Act::aim, Cuckoo::aim_ticks, body, tick);
        else
            start(Act::swing, act == Act::wake ? NameCard::length : 60, body, tick);
        if (act == Act::swing)
            pecks = 0;
    }

    /// The pendulum and the hands take turns until the player pulls the plug, which drops in
    /// after the first turn of each.
    void go_on_with_flood(Body& body, Tick& tick) {
        if (act == Act::swing)
            start(Act::sweep, Hand::sweep_ticks(cue(body)), body, tick);
        else if (act == Act::flood)
            start(Act::swing, Pendulum::period * 5 / 6, body, tick);
        else if (act == Act::sweep)
            offer_plug(body, tick);
        else
            start(Act::flood, Flood::rise_ticks, body, tick);
    }

    void offer_plug(Body& body, Tick& tick) {
        start(Act::swing, stun, body, tick);
        const Facing side = cue(body).is_second_round() ? Facing::right : Facing::left;
        if (!std::exchange(has_plug, true))
            spawn_part("great_clock_plug", side, arena, tick);
    }

    /// The camera, the health bar, the music, the name card and the hints.
    void show(const Body& body, Tick& tick) {
        if (act != Act::wake)
            card.advance();
        const Rect view{arena.center().x - 480, arena.y, 960, 540};
        if (!present(body, tick, arena.grown(tile_size, 4 * tile_size), view))
            return;
        const bool is_hushed = act == Act::collapse || (act == Act::wake && age < roar_start);
        tick.play_music(is_hushed ? "" : "finale");
        const bool is_low = tick.player.box.y > arena.center().y; // A hint can hide a high player.
        if (const Text* words = hint_now(); is_low && words != nullptr && !words->empty())
            tick.say(words->read(tick));
    }

    [[nodiscard]] const Text* hint_now() const {
        if (act == Act::taunt)
            return &tongue_hint;
        if (act == Act::jam)
            return &wall_hint;
        if (act == Act::sweep)
            return &dive_hint;
        if (act == Act::stunned)
            return &jump_hint;
        return has_plug && act == Act::swing ? &hook_hint : nullptr;
    }

    void on_hit(Body& body, Tick& tick) {
        if (act == Act::taunt && tick.hit_for("cuckoo_licked"))
            start(Act::dazed, stun, body, tick);
        else if (has_plug && tick.hit_for("plug_pulled"))
            pull_plug(body, tick);
        else if (act < Act::hurt && tick.hit_for("part_stomped"))
            on_stomp(body, tick); // Parts hear of an act a tick late, so this can be the next act.
        cue(body).publish(tick);
    }

    void pull_plug(Body& body, Tick& tick) {
        start(Act::stunned, 2 * stun, body, tick);
        has_plug = false;
        tick.play_sound("twang");
        tick.shake(12);
    }

    void on_stomp(Body& body, Tick& tick) {
        take_stomp("crunch", hurt_ticks, body, tick);
        age = 0;
        if (act == Act::collapse)
            ticks_left = wreck_ticks;
        Scrap::scatter(cue(body).hub(), 6, tick);
        tick.shake(20);
        tick.give_heart(); // The fight is long, and a death starts it again.
        cue(body).publish(tick);
    }

    void draw(const Body& body, Canvas& canvas) const {
        if (card.age > 0)
            card.draw("The Great Clock", "Wound up and striking", canvas);
        draw_glare(cue(body), canvas);
        const Point barrel = body.box.center();
        if (act == Act::stunned || distance(barrel, cue(body).hatch()) > 20) {
            mainspring::draw_coil(cue(body).hatch(), barrel, canvas);
            canvas.frame(age / 5 % 4, barrel, {.tint = body.stompable ? bright : dim});
        }
        if (act == Act::stunned)
            draw_pointer({barrel.x, body.box.y}, canvas);
    }
};

} // namespace great_clock

using namespace great_clock;

LEDGEHOP_EXPORT(Clock, Bell, Case, Cogs, Cuckoo, Dial, Face, Flood, Hand, Pendulum, Plug, Scrap,
                Weight)
