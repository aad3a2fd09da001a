// The one mover, for the player and every enemy.
#pragma once

#include "physics/terrain.hpp"

#include <ledgehop/body.hpp>
#include <ledgehop/event.hpp>

namespace ledgehop::physics {

/// What one tick's move did, with enough detail for the log to explain a collision.
struct MoveResult {
    Sweep x;
    Sweep y;
    Contacts hit;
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

/// The remainder goes too: one left behind makes a body shiver against the wall.
inline void stop_x(Body& body) {
    body.velocity.x = 0;
    body.remainder.x = 0;
}

inline void stop_y(Body& body) {
    body.velocity.y = 0;
    body.remainder.y = 0;
}

inline void move_along_x(const Terrain& terrain, Body& body, MoveResult& move) {
    move.x = terrain.sweep_x(body.box, take_pixels(body.velocity.x, body.remainder.x));
    body.box.x += move.x.moved;
    move.hit.wall = move.x.stopped();
    if (move.hit.wall)
        stop_x(body);
}

/// Leaves the velocity alone, so that the player can be nudged before `finish_move`.
inline void move_along_y(const Terrain& terrain, Body& body, MoveResult& move) {
    if (const int pixels = take_pixels(body.velocity.y, body.remainder.y); pixels != 0)
        move.y = terrain.sweep_y(body.box, pixels);
    body.box.y += move.y.moved;
}

inline void finish_move(const Terrain& terrain, Body& body, MoveResult& move) {
    if (move.y.stopped()) [[unlikely]] {
        stop_y(body);
        move.hit.ceiling = move.y.asked < 0;
    }
    const std::optional<level::Cell> support =
        body.velocity.y >= 0 ? terrain.support_under(body.box) : std::nullopt;
    if (support) [[likely]] {
        stop_y(body);
        if (!body.on_ground) [[unlikely]] {
            move.hit.landed = true;
            if (!move.hit.ceiling)
                move.y.blocker = *support;
        }
    }
    body.on_ground = support.has_value();
}

inline MoveResult move_body(const Terrain& terrain, Body& body) {
    MoveResult move;
    move_along_x(terrain, body, move);
    move_along_y(terrain, body, move);
    finish_move(terrain, body, move);
    return move;
}

/// Movement that ignores terrain.
inline void drift_body(Body& body) {
    body.box.x += take_pixels(body.velocity.x, body.remainder.x);
    body.box.y += take_pixels(body.velocity.y, body.remainder.y);
    body.on_ground = false;
}

} // namespace ledgehop::physics
