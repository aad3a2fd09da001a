// The checks on values that come from a plugin.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/body.hpp>

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>

namespace ledgehop::sim {

constexpr bool within(std::int32_t value, std::int32_t least, std::int32_t most) {
    return value >= least && value <= most;
}

constexpr bool in_bounds(LhPoint point) {
    return within(point.x, -LH_MAX_COORDINATE, LH_MAX_COORDINATE) &&
           within(point.y, -LH_MAX_COORDINATE, LH_MAX_COORDINATE);
}

constexpr bool in_bounds(LhRect area) {
    return in_bounds(LhPoint{area.x, area.y}) && in_bounds(LhPoint{area.w, area.h});
}

constexpr bool is_hitbox(LhSize size) {
    return within(size.w, 1, LH_MAX_HITBOX) && within(size.h, 1, LH_MAX_HITBOX);
}

/// False for NaN too.
inline bool at_most(LhVec2 vector, float magnitude) {
    return std::abs(vector.x) <= magnitude && std::abs(vector.y) <= magnitude;
}

constexpr bool is_facing(std::int32_t facing) {
    return facing == LH_LEFT || facing == LH_RIGHT;
}

constexpr bool has_valid_flags(const LhBody& body) {
    return (body.on_ground | body.stompable | body.harmful | body.counted | body.flip_x |
            body.flip_y | body.hidden) <= 1;
}

/// Reads the body as raw C values, because C++ may not even load a bool that holds 7.
inline bool is_valid(const Body& body) {
    const auto raw = std::bit_cast<LhBody>(body);
    return in_bounds(LhPoint{raw.box.x, raw.box.y}) && is_hitbox({raw.box.w, raw.box.h}) &&
           at_most(raw.velocity, LH_MAX_SPEED) && at_most(raw.remainder, 1) &&
           is_facing(raw.facing) && has_valid_flags(raw) && raw.quarter_turns < 4;
}

/// The cause of the fault, for a body that is not valid.
[[nodiscard]] std::string explain_invalid(const Body& body);

} // namespace ledgehop::sim
