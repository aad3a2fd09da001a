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
    /// Emits the pieces of a brick.
    void shatter(const paint::Art& art, Point center);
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
        float gravity = 0; ///< px a tick, each tick
        int age = 0;
    };

    void add(const Particle& particle);
    /// Throws specks up and out, in two colours by turns.
    void spray(Point center, paint::Color first, paint::Color second);

    std::vector<Particle> all_;
};

} // namespace ledgehop::view
