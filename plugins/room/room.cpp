// Shows limiting the view, saving a checkpoint, and a zone of the map.
#include <ledgehop/zone.hpp>

using namespace ledgehop;

struct Room : Zone {
    static constexpr Kind kind =
        Kind::device({.name = "room",
                      .summary = "Keeps the camera within it while the player is inside",
                      .group = "Scene"});

    int signal = -1; // It is on while the player is in the room; -1 means none.
    bool checkpoint = false;
    int headroom = 0; // tiles above the room in which it keeps a player who has jumped out
    static constexpr Params params{
        Param{"width", &Room::width, 0, 65'536, {"Width", "tiles"}},
        Param{"height", &Room::height, 0, 4096, {"Height", "tiles"}},
        Param{"left", &Room::left, 0, 65'536, {"Reach to the left", "tiles"}},
        Param{"top", &Room::top, 0, 4096, {"Reach upward", "tiles"}},
        Param{"signal", &Room::signal, -1, 63, {"Sets signal", ParamChoice::signal}},
        Param{"checkpoint", &Room::checkpoint, {"Is a checkpoint"}},
        Param{"headroom", &Room::headroom, 0, 4096, {"Headroom", "tiles"}}};

    /// How far out of the room a player can go and keep it, in px. Without this, the camera would
    /// swing to and fro over a player who lingers in a doorway.
    static constexpr int doorway = 12;
    bool has_player = false;
    bool has_saved = false; // on this visit

    Room() : Zone{.width = 30, .height = 17} {}

    void on_spawn(Body& body, Tick& tick) {
        body.hidden = true;
        has_saved = true; // The player starts at a checkpoint.
        update(body, tick);
    }

    void update(Body& /*body*/, Tick& tick) {
        tick.for_leader([&](Tick& leader) { follow(leader); });
    }

    void follow(Tick& tick) {
        has_player = contains_player(tick, has_player ? doorway : 0) ||
                     (has_player && is_under_player(tick));
        if (has_player)
            tick.limit_view(area(tick));
        if (signal >= 0)
            tick.set_signal(signal, has_player);
        has_saved = has_player && (has_saved || (checkpoint && save(tick)));
    }

    [[nodiscard]] bool is_under_player(const Tick& tick) const {
        const Rect room = area(tick);
        const Point center = tick.player.box.center();
        return Rect{room.x, room.y - headroom * tile_size, room.w, headroom * tile_size}.overlaps(
            {center.x, center.y, 1, 1});
    }

    /// Waits while an enemy is near, which might be waiting there after a death too.
    bool save(Tick& tick) const {
        if (!contains_player(tick))
            return false;
        for (const auto& other : tick.enemies_in(tick.player.box.grown(tile_size, tile_size)))
            if (other.harmful)
                return false;
        return tick.save_checkpoint();
    }

    void draw(const Body& /*body*/, Canvas& canvas) const { draw_outline(0xFCC63CC0, canvas); }
};

LEDGEHOP_EXPORT(Room)
