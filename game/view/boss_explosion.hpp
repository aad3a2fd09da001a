#pragma once

#include "view/particles.hpp"

namespace ledgehop::view {

/// The end of a boss that leaves the world on the tick that clears the stage: the sprite reels in a
/// string of blasts, and then bursts.
class BossExplosion {
public:
    static constexpr int length = 100; // ticks

    /// `sprite` is the boss as last drawn.
    explicit BossExplosion(paint::Quad sprite) : sprite_{sprite} {}

    /// Returns whether the ground should shake.
    bool advance(const paint::Art& art, Particles& particles);
    void draw(paint::Canvas& canvas, bool may_flash) const;

private:
    paint::Quad sprite_;
    int age_ = 0;
    std::uint32_t random_ = 1;
};

} // namespace ledgehop::view
