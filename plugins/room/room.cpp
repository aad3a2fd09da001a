// Shows limiting the view, and a zone of the map.
#include <ledgehop/zone.hpp>

using namespace ledgehop;

struct Room : Zone {
    static constexpr Kind kind =
        Kind::device({.name = "room",
                      .summary = "Keeps the camera within it while the player is inside",
                      .group = "Scene"});

    int signal = -1; // It is on while the player is in the room; -1 means none.
    static constexpr Params params{
        Param{"width", &Room::width, 0, 65'536, {"Width", "tiles"}},
        Param{"height", &Room::height, 0, 4096, {"Height", "tiles"}},
        Param{"left", &Room::left, 0, 65'536, {"Reach to the left", "tiles"}},
        Param{"top", &Room::top, 0, 4096, {"Reach upward", "tiles"}},
        Param{"signal", &Room::signal, -1, 63, {"Sets signal", ParamChoice::signal}}};

    /// How far out of the room a player can go and keep it, in px. Without this, the camera would
    /// swing to and fro over a player who lingers in a doorway.
    static constexpr int doorway = 12;
    bool has_player = false;

    Room() : Zone{.width = 30, .height = 17} {}

    void on_spawn(Body& body, Tick& tick) {
        body.hidden = true;
        update(body, tick);
    }

    void update(Body& /*body*/, Tick& tick) {
        has_player = contains_player(tick, has_player ? doorway : 0);
        if (has_player)
            tick.limit_view(area(tick));
        if (signal >= 0)
            tick.set_signal(signal, has_player);
    }

    void draw(const Body& /*body*/, Canvas& canvas) const { outline(canvas, 0xFCC63CC0); }
};

LEDGEHOP_EXPORT(Room)
