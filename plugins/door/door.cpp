// Shows reading the keys, and placing the player.
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/params.hpp>

using namespace ledgehop;

struct Door {
    static constexpr Kind kind{.name = "door",
                               .hitbox = {28, 44},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary =
                                   "Up takes the player to the end of its path, or by dx and dy",
                               .moves_player = true,
                               .reads_keys = true,
                               .sturdy = true,
                               .group = "Doors"};
    static constexpr Sprite sprite{.frame = {16, 24}, .layer = Sprite::Layer::behind};
    static constexpr Animations animations{Animation{.name = "shut", .first = 0},
                                           Animation{.name = "open", .first = 1}};

    Path path;
    float dx = 0; // tiles
    float dy = 0;
    static constexpr Params params{
        Param{"path", &Door::path, {"Leads to", ParamChoice::destination}},
        Param{"dx", &Door::dx, -65'536, 65'536, {"Across", "tiles"}},
        Param{"dy", &Door::dy, -4096, 4096, {"Down", "tiles"}}};

    static void update(Body& body, Tick& tick) {
        tick.animate(body.box.overlaps(tick.player.box) ? "open" : "shut");
    }

    void on_touch(Body& body, Tick& tick) const {
        if (!tick.player.pressed.up)
            return;
        const Point way =
            path.empty() ? to_point(Vec2{dx, dy} * tile_size) : path.at(path.size(tick) - 1, tick);
        const Rect doorstep = body.box.resized({tick.player.box.w, tick.player.box.h});
        if (tick.place_player(doorstep.center() + way))
            tick.play_sound("creak");
        else
            tick.say("It will not open: there is a wall behind it.");
    }
};

LEDGEHOP_EXPORT(Door)
