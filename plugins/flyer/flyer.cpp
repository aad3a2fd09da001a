// Shows the spawn hook, the deterministic sine, and movement that ignores terrain.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Flyer {
    static constexpr Kind kind{.name = "flyer",
                               .hitbox = {26, 22},
                               .summary = "Flies to and fro in a wave",
                               .group = "Enemies"};
    static constexpr Animations animations{
        Animation{.name = "flap", .first = 0, .count = 4, .ticks = 5}};

    float speed = 60;
    int range = 96;
    float height = 32;
    int period = 150;
    float phase = 0;
    static constexpr Params params{Param{"speed", &Flyer::speed, 0, 1000, {"Speed", "px/s"}},
                                   Param{"range", &Flyer::range, 0, 10'000, {"Range", "px"}},
                                   Param{"height", &Flyer::height, 0, 512, {"Wave height", "px"}},
                                   Param{"period", &Flyer::period, 20, 1200, {"Period", "ticks"}},
                                   Param{"phase", &Flyer::phase, 0, 1, {"Phase", "turns"}}};

    Point home;
    int age = 0;

    void on_spawn(Body& body, Tick& tick) {
        home = {body.box.x, body.box.y};
        body.box.y = wave(tick);
    }

    void update(Body& body, Tick& tick) {
        age = (age + 1) % period;
        const bool hovers = range == 0 || speed == 0;
        const bool at_end = (body.box.x - home.x) * body.facing >= range;
        if (hovers)
            body.face(tick.player.box.center());
        else if (at_end || tick.stage.move_x(body.box, 2 * body.facing).stopped)
            body.turn_around();
        // Aiming at the wave on each tick keeps rounding from adding up.
        body.velocity = {hovers ? 0 : speed * body.facing,
                         static_cast<float>(wave(tick) - body.box.y) / dt};
        body.drift(tick.stage);
    }

    [[nodiscard]] int wave(const Tick& tick) const {
        const float turns = phase + static_cast<float>(age) / static_cast<float>(period);
        return home.y - static_cast<int>(height * tick.sine(turns));
    }
};

LEDGEHOP_EXPORT(Flyer)
