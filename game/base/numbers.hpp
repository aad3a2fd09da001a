// Random numbers and trigonometry that give the same bits with every compiler and C library.
#pragma once

#include <cstdint>

namespace ledgehop::base {

/// Advances `state` and returns a well-mixed number from it.
std::uint32_t next_random(std::uint32_t& state);

/// The sine of an angle in whole turns, within 0.000001. NaN if the angle is not finite.
[[nodiscard]] float sine(float turns);

} // namespace ledgehop::base
