// Uses each name of the bases and helpers that version 3 of the SDK added.
#include <ledgehop/boss.hpp>
#include <ledgehop/path_follower.hpp>
#include <ledgehop/pathfinding.hpp>
#include <ledgehop/power_up.hpp>
#include <ledgehop/zone.hpp>

using namespace ledgehop;

enum class Act { sleep, stunned, hurt, collapse };

struct Giant : BossFight<Act, 2, 1> {
    static constexpr Kind kind{.name = "giant", .health = full_health, .clears_stage = true};
    static constexpr Animations animations{Animation{.name = "hurt"},
                                           Animation{.name = "collapse"}};

    NameCard card;

    void on_spawn(Body& body, Tick& tick) {
        measure_arena(5, body, tick);
        skip_to_phase(stomps_to_win, body);
        tick.spawn("hand", {.center = body.box.center()});
    }

    void update(Body& body, Tick& tick) {
        if (act == Act::sleep && player_has_entered(tick))
            begin(Act::stunned, "hurt", name_card_ticks + collapse_ticks, body, tick);
        if (present(body, tick) && present(body, tick, arena, usual_view()))
            card.advance();
        body.harmful = count_down(body, tick) && may_harm(body, tick);
        tick.watch("left", ticks_left * phase(body) + NameCard::length - card.age);
        lead_parts(tick);
    }

    void on_stomp(Body& body, Tick& tick) { take_stomp("stomp", 9, body, tick); }

    void draw(const Body& body, Canvas& canvas) const {
        BossFight::draw(body, canvas);
        draw_name_card("Giant", canvas);
        card.draw("Giant", "of the hills", canvas);
        const DebrisFlight flight{.from = body.box.center(),
                                  .velocity = {9, -9},
                                  .gravity = 9,
                                  .floor = 999,
                                  .px_per_turn = 9};
        draw_debris(0, flight, card.age, canvas, {.scale = 2});
    }
};

struct Hand {
    static constexpr Kind kind = Kind::device({.name = "hand"});

    Pathfinder pathfinder;

    void update(Body& body, Tick& tick) {
        const Gait gait{
            .speed = 90, .jump_speed = 500, .gravity = 1500, .stop_within = 8, .effort = 500};
        const Pathfinder::Status status = pathfinder.follow(part_ahead(tick).box, gait, body, tick);
        tick.note("%d %d %d %d", status == Pathfinder::Status::arrived ? 1 : 0,
                  status == Pathfinder::Status::on_the_way ? 1 : 0,
                  status == Pathfinder::Status::lost ? 1 : 0,
                  static_cast<int>(boss_act<Act>(tick)));
    }
};

struct Whistle : PowerUp {
    static constexpr Kind kind = Kind::device({.name = "whistle", .reads_keys = true});
    static constexpr Params params{Param{"given", &Whistle::given}};

    void on_spawn(Body& body, Tick& tick) { PowerUp::on_spawn(body, tick); }
    void on_touch(Body& body, Tick& tick) { take("coin", body, tick); }

    void update(Body& body, Tick& tick) {
        if (carry(body, tick, Slot{.name = "mouth", .stacks = false}) &&
            use(press_buffer_ticks, tick, is_carried()))
            tick.note("peep %d", rest);
    }

    void draw(const Body& /*body*/, Canvas& canvas) const { draw_badge(0, canvas); }
};

struct Lawn : Zone {
    static constexpr Kind kind = Kind::device({.name = "lawn"});
    static constexpr Params params{
        Param{"width", &Lawn::width, 0, 9}, Param{"height", &Lawn::height, 0, 9},
        Param{"left", &Lawn::left, 0, 9}, Param{"top", &Lawn::top, 0, 9}};

    void update(Body& /*body*/, Tick& tick) const { report(tick, tick); }
    void draw(const Body& /*body*/, Canvas& canvas) const { draw_outline(255, canvas); }

    void report(const Senses& senses, Tick& tick) const {
        tick.note("%d %d", area(senses).w, contains_player(senses, 4) ? 1 : 0);
    }
};

struct Kite : PathFollower {
    static constexpr Kind kind = Kind::device({.name = "kite"});
    static constexpr Params params{Param{"path", &Kite::path},
                                   Param{"dx", &Kite::dx, -9, 9},
                                   Param{"dy", &Kite::dy, -9, 9},
                                   Param{"speed", &Kite::speed, 0, 600},
                                   Param{"pause", &Kite::pause, 0, 60},
                                   Param{"offset_x", &Kite::offset_x, -1, 1},
                                   Param{"offset_y", &Kite::offset_y, -1, 1}};

    void update(Body& body, Tick& tick) {
        follow(body, tick, tick.home() + offset());
        tick.note("%d %d %d %d", next_stop, step, waiting, last_stop(tick) + stop(0, tick).x);
    }
};

LEDGEHOP_EXPORT(Giant, Hand, Whistle, Lawn, Kite)
