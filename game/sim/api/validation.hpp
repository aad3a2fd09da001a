// The checks on values that come from a plugin.
#pragma once

#include "base/messages.hpp"

#include <ledgehop/abi.h>
#include <ledgehop/body.hpp>

#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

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

/// For numbers that have not been checked yet, whose sum might overflow.
constexpr int wrapping_sum(int a, int b) {
    return static_cast<int>(static_cast<unsigned>(a) + static_cast<unsigned>(b));
}

constexpr bool is_hitbox(LhSize size) {
    static_assert(std::has_single_bit(unsigned{LH_MAX_HITBOX}), "one test serves both sides");
    return within(wrapping_sum(size.w, -1) | wrapping_sum(size.h, -1), 0, LH_MAX_HITBOX - 1);
}

/// False for NaN too.
inline bool at_most(LhVec2 vector, float magnitude) {
    return std::abs(vector.x) <= magnitude && std::abs(vector.y) <= magnitude;
}

constexpr bool is_facing(std::int32_t facing) {
    return facing == LH_LEFT || facing == LH_RIGHT;
}

// These two take the C struct, since C++ may not even load a bool that holds 7.

/// Whether `move_body` can work on the body without overflowing. To save branches, this test is
/// looser than `find_flaw`, which checks the body after the hook.
inline bool is_safe_to_move(const LhBody& body) {
    const float motion = (std::abs(body.velocity.x) + std::abs(body.velocity.y)) +
                         (std::abs(body.remainder.x) + std::abs(body.remainder.y));
    const int place =
        wrapping_sum(body.box.x, LH_MAX_COORDINATE) | wrapping_sum(body.box.y, LH_MAX_COORDINATE);
    return within(place, 0, 4 * LH_MAX_COORDINATE - 1) && is_hitbox({body.box.w, body.box.h}) &&
           motion <= 3 * LH_MAX_SPEED && body.on_ground <= 1;
}

/// The cause of the fault, if any field is out of bounds.
[[nodiscard]] std::optional<base::Message> find_flaw(const LhBody& body);

/// A plugin's text, cut to LH_MAX_NOTE bytes in case the plugin forgot the final zero.
[[nodiscard]] std::string_view plugin_text(const char* text);

} // namespace ledgehop::sim
