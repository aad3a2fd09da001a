// A pack's own enemy. Nothing in it is particular to WebAssembly:
//
//     ledgehop plugin build plugins/burr.cpp plugins/burr.wasm
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

/// The burr rolls along, shivers, and then stands with its thorns out. With its thorns out it
/// cannot be stomped.
struct Burr {
    static constexpr Kind kind{.name = "burr",
                               .hitbox = {24, 24},
                               .summary = "Can be stomped only while its thorns are in"};
    static constexpr Animations animations{
        Animation{.name = "roll", .first = 0, .count = 2, .ticks = 10},
        Animation{.name = "shiver", .first = 1, .count = 2, .ticks = 3},
        Animation{.name = "bristle", .first = 3}};

    static constexpr int roll_ticks = 100;
    static constexpr int shiver_ticks = 30;
    static constexpr int cycle_ticks = 180;

    float speed = 56;
    int phase = 0; // ticks
    static constexpr Params params{Param{"speed", &Burr::speed, 0, 600},
                                   Param{"phase", &Burr::phase, 0, cycle_ticks}};

    int age = 0;

    void update(Body& body, Tick& tick) {
        const int moment = (++age + phase) % cycle_ticks;
        const bool rolls = moment < roll_ticks;
        body.stompable = moment < roll_ticks + shiver_ticks;
        tick.animate(rolls ? "roll" : body.stompable ? "shiver" : "bristle");
        tick.watch("moment", moment);

        body.velocity.x = rolls ? speed * body.facing : 0;
        body.fall(1800, 600);
        if (body.move(tick.stage).wall ||
            (rolls && body.on_ground && !tick.stage.is_ground(body.ledge_probe())))
            body.turn_around();
    }
};

LEDGEHOP_EXPORT(Burr)
