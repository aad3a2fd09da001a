#include "base/numbers.hpp"

#include <cmath>
#include <numbers>

namespace ledgehop::base {

std::uint32_t next_random(std::uint32_t& state) {
    // A Weyl sequence through MurmurHash3's finaliser: four bytes of state, and any seed will do.
    state += 0x9E3779B9U;
    std::uint32_t mixed = state;
    mixed = (mixed ^ (mixed >> 16U)) * 0x85EBCA6BU;
    mixed = (mixed ^ (mixed >> 13U)) * 0xC2B2AE35U;
    return mixed ^ (mixed >> 16U);
}

float sine(float turns) {
    // Folded into a quarter turn either side of 0, where the Taylor series converges quickly.
    double angle = turns - std::floor(double{turns} + 0.25);
    if (angle > 0.25)
        angle = 0.5 - angle;
    const double radians = angle * 2 * std::numbers::pi;

    double series = 1;
    for (int power = 13; power > 1; power -= 2)
        series = 1 - series * radians * radians / (power * (power - 1));
    return static_cast<float>(radians * series);
}

} // namespace ledgehop::base
