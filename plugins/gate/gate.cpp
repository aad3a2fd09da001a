// Shows reading a signal.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>

#include <algorithm>

using namespace ledgehop;

struct Gate {
    static constexpr Kind kind{.name = "gate",
                               .hitbox = {32, 64},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "A wall that is open while its signal is on",
                               .solid = true,
                               .sturdy = true,
                               .group = "Switches"};
    static constexpr Sprite sprite{.layer = Sprite::Layer::behind};

    int signal = 1;
    int height = 2; // tiles, up from its cell
    bool inverted = false;
    static constexpr Params params{
        Param{"signal", &Gate::signal, 0, 63, {"Opens on signal", ParamChoice::signal}},
        Param{"height", &Gate::height, 1, 16, {"Height", "tiles"}},
        Param{"inverted", &Gate::inverted, {"Inverted"}}};

    static constexpr int ticks_a_frame = 4;
    static constexpr int fully_open = 3 * ticks_a_frame;
    int opening = 0;

    void on_spawn(Body& body, Tick& tick) {
        body.resize({tile_size, height * tile_size});
        body.hidden = true;
        opening = should_be_open(tick) ? fully_open : 0;
        tick.set_solid(!should_be_open(tick));
    }

    void update(Body& /*body*/, Tick& tick) {
        // The bars follow what the game made of the last request, and so wait for the way to clear.
        const int before = opening;
        opening = std::clamp(opening + (tick.solid_now() ? -2 : 1), 0, fully_open);
        if (opening != before && before % fully_open == 0)
            tick.play_sound("rattle");
        tick.set_solid(!should_be_open(tick));
    }

    [[nodiscard]] bool should_be_open(const Tick& tick) const {
        return tick.signal(signal) != inverted;
    }

    void draw(const Body& body, Canvas& canvas) const {
        for (int y = body.box.y + tile_size / 2; y < body.box.bottom(); y += tile_size)
            canvas.frame(opening / ticks_a_frame, {body.box.center().x, y});
    }
};

LEDGEHOP_EXPORT(Gate)
