#pragma once

#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "sim/drawing.hpp"

#include <vector>

namespace ledgehop::view {

/// Puffs, dust, sparkles and tumbling sprites, none of which affects the simulation.
class Particles {
public:
    /// Plays a strip of props.png once. `drift` is in px a tick.
    void emit(const paint::Art& art, paint::Strip strip, Point center, Vec2 drift = {});
    /// Emits `count` particles that fly apart.
    void burst(const paint::Art& art, paint::Strip strip, Point center, int count);
    /// Emits the particles of a plugin's burst.
    void play(const paint::Art& art, sim::Effect effect);
    /// Throws `count` frames of a strip of bits.png upward, each its own way, to fall spinning.
    /// `speed` is the fastest's, in px a tick.
    void scatter(const paint::Art& art, paint::Strip strip, Point center, int count, float speed);
    /// Throws confetti high, to flutter down.
    void celebrate(const paint::Art& art, Point center);
    /// Lets a frame of bits.png drift upward.
    void waft(const paint::Art& art, paint::Strip strip, Point center, Facing side);
    /// Throws a sprite upward, to fall off the screen upside down.
    void tumble(paint::Quad sprite);

    void advance();
    void clear() { all_.clear(); }
    void draw(paint::Canvas& canvas, float part) const;

private:
    struct Particle {
        paint::Quad start;
        int frames = 1; ///< Side by side in the atlas.
        int life = 0;   ///< ticks
        Vec2 drift;
        float gravity = 0;    ///< px a tick, each tick
        int ticks_a_turn = 0; ///< For each quarter turn, or 0 to stay upright.
        int age = 0;
    };

    void add(const Particle& particle);
    /// From 0 to 1.
    float roll();
    /// Gives a particle one frame of bits.png, at random, and a spin.
    void add_bit(const paint::Art& art, paint::Strip strip, Point center, Particle motion);
    /// Throws specks up and out, in two colours by turns.
    void spray(Point center, paint::Color first, paint::Color second);

    std::vector<Particle> all_;
    std::uint32_t random_ = 1;
};

} // namespace ledgehop::view
