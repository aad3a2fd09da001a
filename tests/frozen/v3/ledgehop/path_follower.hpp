// A base for a device that goes to and fro along a path, through any terrain.
// <ledgehop/enemy.hpp> does not include it.
//
// This drone patrols a path. A map can say `drone path="4,0 4,-3"`:
//
//     #include <ledgehop/path_follower.hpp>
//
//     using namespace ledgehop;
//
//     struct Drone : PathFollower {
//         static constexpr Kind kind{.name = "drone"};
//         static constexpr Params params{Param{"path", &Drone::path},
//                                        Param{"speed", &Drone::speed, 0, 600}};
//
//         void update(Body& body, Tick& tick) { follow(body, tick, tick.home()); }
//     };
//
//     LEDGEHOP_EXPORT(Drone)
//
// The bundled lift and saw are full examples.
#pragma once

#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/math.hpp>
#include <ledgehop/params.hpp>

namespace ledgehop {

/// List the fields that maps may set in the kind's `params`.
struct PathFollower {
    Path path;    ///< A path that ends where it starts is a loop.
    float dx = 0; ///< In tiles, as is `dy`. They stand for a path of one point.
    float dy = 0;
    float speed = 60;   ///< px/s
    int pause = 30;     ///< Ticks at each end.
    float offset_x = 0; ///< In tiles, as is `offset_y`. They move the start and the whole path.
    float offset_y = 0;

    int next_stop = 1; ///< Stop 0 is the start.
    int step = 1;      ///< 1 on the way out, and -1 on the way back.
    int waiting = 0;   ///< Ticks left of a pause.

    /// `offset_x` and `offset_y` in px. Add it to the `start` that `follow` is given.
    [[nodiscard]] Point offset() const { return to_point(Vec2{offset_x, offset_y} * tile_size); }

    /// The index of the stop at the far end.
    [[nodiscard]] int last_stop(const Senses& senses) const {
        return path.empty() ? 1 : path.size(senses);
    }

    /// In px from the start.
    [[nodiscard]] Point stop(int index, const Senses& senses) const {
        if (index == 0)
            return {};
        return path.empty() ? to_point(Vec2{dx, dy} * tile_size) : path.at(index - 1, senses);
    }

    /// Moves the body for one tick, along the path of a centre that began at `start`. A body that
    /// is not `running` only counts down its pause. Returns whether the body has come to an end.
    bool follow(Body& body, Tick& tick, Point start, bool running = true) {
        body.velocity = {};
        if (waiting > 0) {
            --waiting;
            return false;
        }
        if (!running)
            return false;
        const Point way = start + stop(next_stop, tick) - body.box.center();
        const Vec2 left = to_vec(way) - body.remainder;
        if (length(left) > speed * dt) {
            body.velocity = with_length(left, speed);
            body.drift(tick.stage);
            return false;
        }
        body.box = body.box.moved(way.x, way.y);
        body.remainder = {};
        return choose_next_stop(tick);
    }

private:
    /// Returns whether the body turns back.
    bool choose_next_stop(const Senses& senses) {
        const int last = last_stop(senses);
        const bool loops = next_stop == last && stop(last, senses) == Point{};
        const bool turns = !loops && (next_stop == last || next_stop == 0);
        if (turns) {
            step = next_stop == 0 ? 1 : -1;
            waiting = pause;
        }
        next_stop = (loops ? 0 : next_stop) + step;
        return turns;
    }
};

} // namespace ledgehop
