#pragma once

#include "view/particles.hpp"

namespace ledgehop::view {

/// The end of a guardian that leaves the world on the tick that clears the stage: it reels in a
/// string of blasts, and then bursts.
class Finale {
public:
    static constexpr int length = 100; // ticks

    /// As it was last seen.
    explicit Finale(paint::Quad sprite) : sprite_{sprite} {}

    /// Returns whether the ground should shake.
    bool advance(const paint::Art& art, Particles& particles);
    void draw(paint::Canvas& canvas, bool may_flash) const;

private:
    paint::Quad sprite_;
    int age_ = 0;
    std::uint32_t random_ = 1;
};

} // namespace ledgehop::view
