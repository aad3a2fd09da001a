// Moves a body through the terrain. The player and every enemy use this same code.
#pragma once

#include "physics/terrain.hpp"

#include <ledgehop/body.hpp>
#include <ledgehop/event.hpp>

#include <cmath>
#include <utility>

namespace ledgehop::physics {

/// What one tick's move did, with enough detail for the log to explain a collision.
struct MoveResult {
    Sweep x;
    Sweep y;
    Contacts hit;
    Id on = 0; ///< The solid body that the moved body now stands on, or 0.
};

/// Calls `visit(Event, Sweep)` for the wall, ceiling and ground that a move hit, in that order.
template <class Visit>
void for_each_hit(const MoveResult& move, Visit visit) {
    if (move.hit.wall) [[unlikely]]
        visit(Event::wall, move.x);
    if (move.hit.ceiling) [[unlikely]]
        visit(Event::ceiling, move.y);
    if (move.hit.landed) [[unlikely]]
        visit(Event::land, move.y);
}

/// Adds a tick of velocity to the remainder and takes the whole pixels out of it.
inline int take_pixels(float velocity, float& remainder) {
    const float way = remainder + velocity * dt;
    const int pixels = static_cast<int>(way);
    remainder = way - static_cast<float>(pixels);
    return pixels;
}

/// The whole pixels that a speed covers in that tick. Bodies with one speed agree, and over many
/// ticks the distance adds up exactly.
inline int pixels_in_tick(float speed, int tick) {
    const auto covered = [&](int ticks) {
        return static_cast<std::int64_t>(double{speed} * ticks / int{LH_TICKS_PER_SECOND});
    };
    return static_cast<int>(covered(tick) - covered(tick - 1));
}

/// Clears the remainder too, since a leftover remainder makes a body shiver against the wall.
inline void stop_x(Body& body) {
    body.velocity.x = 0;
    body.remainder.x = 0;
}

inline void stop_y(Body& body) {
    body.velocity.y = 0;
    body.remainder.y = 0;
}

/// A sideways move that goes up slopes, and down them too if the box `keeps_to_ground`.
Sweep follow_slopes(const Terrain& terrain, Rect& box, int pixels, bool keeps_to_ground);

inline Sweep slide(Squares squares, Rect& box, int pixels, bool /*keeps_to_ground*/) {
    const Sweep sweep = squares.sweep_x(box, pixels);
    box.x += sweep.moved;
    return sweep;
}

inline Sweep slide(const Terrain& terrain, Rect& box, int pixels, bool keeps_to_ground) {
    return follow_slopes(terrain, box, pixels, keeps_to_ground);
}

[[nodiscard]] inline bool is_standing(const Body& body) {
    return body.on_ground && body.velocity.y >= 0;
}

// In the functions below, `terrain` is a Terrain, or its Squares where it is plain.

void move_along_x(const auto& terrain, Body& body, MoveResult& move) {
    move.x =
        slide(terrain, body.box, take_pixels(body.velocity.x, body.remainder.x), is_standing(body));
    move.hit.wall = move.x.stopped();
    if (move.hit.wall)
        stop_x(body);
}

/// Leaves the velocity alone, so that the player can be nudged before `finish_move`.
void move_along_y(const auto& terrain, Body& body, MoveResult& move) {
    if (const int pixels = take_pixels(body.velocity.y, body.remainder.y); pixels != 0)
        move.y = terrain.sweep_y(body.box, pixels);
    body.box.y += move.y.moved;
}

void finish_move(const auto& terrain, Body& body, MoveResult& move) {
    if (move.y.stopped()) [[unlikely]] {
        stop_y(body);
        move.hit.ceiling = move.y.asked < 0;
    }
    const bool was_on_ground = std::exchange(body.on_ground, false);
    if (body.velocity.y < 0)
        return;
    if (const Support support = terrain.support_under(body.box); support.exists) [[likely]] {
        stop_y(body);
        body.on_ground = true;
        move.on = support.ground.body;
        if (!was_on_ground) [[unlikely]] {
            move.hit.landed = true;
            if (!move.hit.ceiling)
                move.y.blocker = support.ground;
        }
    }
}

/// Holds every pixel that `move_body` looks at, if there is no slope in it.
[[nodiscard]] inline Rect reach_of_move(const Body& body) {
    const int pixels =
        static_cast<int>((std::abs(body.velocity.x) + std::abs(body.velocity.y)) * dt);
    return body.box.grown(pixels + 4, pixels + 4);
}

MoveResult move_body(const auto& terrain, Body& body) {
    MoveResult move;
    move_along_x(terrain, body, move);
    move_along_y(terrain, body, move);
    finish_move(terrain, body, move);
    return move;
}

/// Like Terrain::is_ground, but for a body on or beside a slope, where a ledge probe hangs in the
/// air on the way down, or pokes under a thin ramp on the way up.
[[nodiscard]] bool finds_ground(const Terrain& terrain, Rect area, Rect asker);

/// Movement that ignores terrain.
inline void drift_body(Body& body) {
    body.box.x += take_pixels(body.velocity.x, body.remainder.x);
    body.box.y += take_pixels(body.velocity.y, body.remainder.y);
    body.on_ground = false;
}

} // namespace ledgehop::physics
