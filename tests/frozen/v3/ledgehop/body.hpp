// The public part of an enemy: what the game moves, collides, draws and logs.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/geometry.hpp>
#include <ledgehop/stage.hpp>

namespace ledgehop {

/// What stopped a body in one move.
struct Contacts {
    bool wall = false;
    bool ceiling = false;
    bool landed = false; ///< The body is on the ground now and was not before.
};

/// A hook may change any field. Contacts are judged along the whole way from where the box was at
/// the tick's start, so a body that teleports should be harmless and unstompable for that tick.
struct Body {
    Rect box;
    Vec2 velocity;  ///< px/s
    Vec2 remainder; ///< The part of a pixel not yet moved.
    Facing facing = Facing::left;
    int health = 1; ///< The body is defeated once a hook leaves this at 0 or below.
    bool on_ground = false;

    bool stompable = true;
    bool harmful = true;
    bool counted = true; ///< Counts toward "enemies left".

    bool flip_x = false;       ///< Mirrors the sprite, on top of what `facing` does.
    bool flip_y = false;       ///< Turns the sprite upside down.
    uint8_t quarter_turns = 0; ///< 0 to 3, clockwise about the hitbox's centre, after the flips.
    bool hidden = false;

    /// Adds one tick of `gravity` (px/s²) to the velocity, up to `max_speed` (px/s).
    constexpr void fall(float gravity, float max_speed) {
        const float faster = velocity.y + gravity * dt;
        velocity.y = faster < max_speed ? faster : max_speed;
    }

    /// Moves by one tick of the velocity, x and then y, with the same collision as the player. An
    /// axis that is blocked loses its velocity. Move a copy of the body to look ahead.
    Contacts move(const Stage& stage) {
        const uint32_t hit = stage.call().host->move_body(&stage.call(), as_c());
        return {(hit & LH_HIT_WALL) != 0, (hit & LH_HIT_CEILING) != 0, (hit & LH_HIT_LANDED) != 0};
    }

    /// Moves by one tick of the velocity, through any terrain.
    void drift(const Stage& stage) { stage.call().host->drift_body(&stage.call(), as_c()); }

    constexpr void turn_around() { facing = -facing; }

    /// Turns toward `target`, unless `target` is straight above or below.
    constexpr void face(Point target) {
        if (target.x != box.center().x)
            facing = target.x < box.center().x ? Facing::left : Facing::right;
    }

    /// Changes the hitbox and keeps the feet in place. There is no check that the new box fits.
    constexpr void resize(Size size) { box = box.resized(size); }

    constexpr void defeat() { health = 0; }

    /// The pixel just ahead of the feet and below them. If that pixel is not ground, the body is at
    /// a ledge.
    [[nodiscard]] constexpr Rect ledge_probe() const {
        return {facing == Facing::right ? box.right() : box.x - 1, box.bottom() + 1, 1, 1};
    }

    friend constexpr bool operator==(const Body&, const Body&) = default;

private:
    LhBody* as_c() { return reinterpret_cast<LhBody*>(this); }
};

static_assert(sizeof(Body) == sizeof(LhBody) &&
              offsetof(Body, health) == offsetof(LhBody, health) &&
              offsetof(Body, hidden) == offsetof(LhBody, hidden));

} // namespace ledgehop
