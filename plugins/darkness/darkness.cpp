// Shows darkening the stage.
#include <ledgehop/math.hpp>
#include <ledgehop/zone.hpp>

using namespace ledgehop;

struct Darkness : Zone {
    static constexpr Kind kind =
        Kind::device({.name = "darkness",
                      .summary = "Darkens the stage, but for a small light round the player",
                      .group = "Scene"});

    float amount = 0.92F;
    int radius = 96; // of the player's light, in px
    int signal = -1; // It is dark only while this signal is on; -1 means always.
    bool inverted = false;
    static constexpr Params params{
        Param{"amount", &Darkness::amount, 0, 1, {"Darkness"}},
        Param{"radius", &Darkness::radius, 0, 480, {"Light radius", "px"}},
        Param{"width", &Darkness::width, 0, 65'536, {"Width", "tiles"}},
        Param{"height", &Darkness::height, 0, 4096, {"Height", "tiles"}},
        Param{"left", &Darkness::left, 0, 65'536, {"Reach to the left", "tiles"}},
        Param{"top", &Darkness::top, 0, 4096, {"Reach upward", "tiles"}},
        Param{"signal", &Darkness::signal, -1, 63, {"Works on signal", ParamChoice::signal}},
        Param{"inverted", &Darkness::inverted, {"Inverted"}}};

    static constexpr float fade_ticks = 30;
    float fallen = 0; // from 0 for daylight to 1

    void on_spawn(Body& body, Tick& tick) {
        body.hidden = true;
        fallen = should_be_dark(tick) ? 1 : 0;
    }

    void update(Body& /*body*/, Tick& tick) {
        tick.for_leader([&](const Tick& leader) {
            fallen = approach(fallen, should_be_dark(leader) ? 1 : 0, 1 / fade_ticks);
        });
    }

    [[nodiscard]] bool should_be_dark(const Tick& tick) const {
        return (signal < 0 || tick.signal(signal) != inverted) && contains_player(tick);
    }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        if (width > 0 || height > 0)
            draw_outline(0x8650BFC0, canvas);
        if (fallen == 0)
            return;
        // This curve keeps it dark while one zone fades out and its neighbour fades in.
        canvas.darken(amount * ease_out(ease_out(fallen)));
        canvas.for_each_player([&](Canvas& each) { each.light(each.player.box.center(), radius); });
    }
};

LEDGEHOP_EXPORT(Darkness)
