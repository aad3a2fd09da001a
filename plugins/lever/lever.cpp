// Shows writing a signal.
#include <ledgehop/enemy.hpp>

using namespace ledgehop;

struct Lever {
    static constexpr Kind kind{
        .name = "lever",
        .hitbox = {24, 24},
        .stompable = false,
        .harmful = false,
        .counted = false,
        .summary = "A touch raises its signal; the action key switches it either way",
        .reads_keys = true,
        .sturdy = true,
        .pickup = true,
        .group = "Switches"};
    static constexpr Sprite sprite{.layer = Sprite::Layer::behind};
    static constexpr Animations animations{Animation{.name = "off", .first = 0},
                                           Animation{.name = "on", .first = 1}};

    int signal = 1;
    static constexpr Params params{
        Param{"signal", &Lever::signal, 0, 63, {"Sets signal", ParamChoice::signal}}};

    int touched_at = -100; // a tick

    void on_spawn(Body& body, Tick& tick) const {
        body.facing = Facing::right;
        update(body, tick);
    }

    void update(Body& /*body*/, Tick& tick) const {
        tick.animate(tick.signal(signal) ? "on" : "off");
    }

    /// Running past the lever again does not switch it back.
    void on_touch(Body& /*body*/, Tick& tick) {
        const bool is_on = tick.signal(signal);
        const bool has_just_come = tick.number > touched_at + 1;
        if (has_just_come ? !is_on : bool{tick.player.pressed.action}) {
            tick.set_signal(signal, !is_on);
            tick.play_sound("clack");
        }
        touched_at = tick.number;
    }
};

LEDGEHOP_EXPORT(Lever)
