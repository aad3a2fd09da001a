// Shows a platform that carries, a path from the map, and drawing a body in pieces.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/params.hpp>

using namespace ledgehop;

struct Lift {
    static constexpr Kind kind{.name = "lift",
                               .hitbox = {96, 16},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary =
                                   "A platform that goes to and fro along a path, or by dx and dy",
                               .platform = true,
                               .sturdy = true,
                               .group = "Platforms"};
    static constexpr Sprite sprite{.frame = {16, 8}};

    Path path;
    float dx = 0; // tiles
    float dy = 0;
    float speed = 60;
    int width = 3;   // tiles
    int pause = 30;  // ticks at each end
    int signal = -1; // The lift moves only while this signal is on; -1 means always.
    static constexpr Params params{
        Param{"path", &Lift::path, {"Path"}},
        Param{"dx", &Lift::dx, -1000, 1000, {"Across", "tiles"}},
        Param{"dy", &Lift::dy, -1000, 1000, {"Down", "tiles"}},
        Param{"speed", &Lift::speed, 0, 600, {"Speed", "px/s"}},
        Param{"width", &Lift::width, 1, 16, {"Width", "tiles"}},
        Param{"pause", &Lift::pause, 0, 3600, {"Pause at ends", "ticks"}},
        Param{"signal", &Lift::signal, -1, 63, {"Works on signal", ParamChoice::signal}}};

    int next_stop = 1; // Stop 0 is its home.
    int step = 1;
    int waiting = 0;

    void on_spawn(Body& body, Tick& /*tick*/) const {
        body.resize({width * tile_size, kind.hitbox.h});
        body.box.y -= tile_size - kind.hitbox.h; // Level with a platform in its cell.
        body.hidden = true;
    }

    void update(Body& body, Tick& tick) {
        body.velocity = {};
        if (waiting > 0)
            --waiting;
        else if (signal < 0 || tick.signal(signal))
            travel(body, tick);
        tick.watch("next_stop", next_stop);
    }

    void travel(Body& body, Tick& tick) {
        const Point way = tick.home() + stop(next_stop, tick) - body.box.center() -
                          Point{0, tile_size - kind.hitbox.h};
        const Vec2 left = to_vec(way) - body.remainder;
        if (length(left) > speed * dt) {
            body.velocity = with_length(left, speed);
            return body.drift(tick.stage);
        }
        body.box = body.box.moved(way.x, way.y);
        body.remainder = {};
        choose_next_stop(tick);
    }

    /// A path that ends where it starts is a loop.
    void choose_next_stop(Tick& tick) {
        const int last = path.empty() ? 1 : path.size(tick);
        if (next_stop == last && stop(last, tick) == Point{}) {
            next_stop = 0;
        } else if (next_stop == last || next_stop == 0) {
            step = next_stop == 0 ? 1 : -1;
            waiting = pause;
            if (tick.player.on == tick.id())
                tick.play_sound("clunk");
        }
        next_stop += step;
    }

    [[nodiscard]] Point stop(int index, const Tick& tick) const {
        if (index == 0)
            return {};
        return path.empty() ? to_point(Vec2{dx, dy} * tile_size) : path.at(index - 1, tick);
    }

    void draw(const Body& body, Canvas& canvas) const {
        for (int piece = 0; piece < width; ++piece) {
            const int frame = width == 1 ? 0 : 2 - int{piece == 0} + int{piece == width - 1};
            canvas.frame(frame,
                         {body.box.x + piece * tile_size + tile_size / 2, body.box.center().y});
        }
    }
};

LEDGEHOP_EXPORT(Lift)
