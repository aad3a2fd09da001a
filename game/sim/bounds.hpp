// The checks on values that come from a plugin.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/body.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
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

/// Whether the mover can work on the body without overflowing. It is looser than `is_valid`, which
/// has the last word after the hook, so that it takes few branches.
inline bool is_movable(const Body& body) {
    const auto shifted = [](int value, int by) {
        return static_cast<std::uint32_t>(value) + static_cast<std::uint32_t>(by);
    };
    const float motion = std::abs(body.velocity.x) + std::abs(body.velocity.y) +
                         std::abs(body.remainder.x) + std::abs(body.remainder.y);
    return (shifted(body.box.x, LH_MAX_COORDINATE) | shifted(body.box.y, LH_MAX_COORDINATE)) <
               4U * LH_MAX_COORDINATE &&
           (shifted(body.box.w, -1) | shifted(body.box.h, -1)) < LH_MAX_HITBOX &&
           motion <= 3 * LH_MAX_SPEED &&
           reinterpret_cast<const unsigned char*>(&body)[offsetof(Body, on_ground)] <= 1;
}

/// Checks every field. It reads them as raw words, since C++ may not even load a bool that holds 7,
/// and tests them all alike, so that the compiler can do four at a time: a word is valid when
/// `(word + shift) & bits` is at most `most`.
inline bool is_valid(const Body& body) {
    using Words = std::array<std::uint32_t, sizeof(Body) / 4>;
    using Bytes = std::array<std::uint8_t, 4>;
    constexpr std::uint32_t all = ~0U;
    constexpr std::uint32_t place = LH_MAX_COORDINATE;
    constexpr std::uint32_t side = LH_MAX_HITBOX - 1;
    constexpr std::uint32_t magnitude = all >> 1U;
    constexpr auto speed = std::bit_cast<std::uint32_t>(float{LH_MAX_SPEED});
    constexpr auto one = std::bit_cast<std::uint32_t>(1.0F);
    constexpr auto traits = ~std::bit_cast<std::uint32_t>(Bytes{1, 1, 1, 1});
    constexpr auto looks = ~std::bit_cast<std::uint32_t>(Bytes{1, 1, 3, 1});
    // In order: x, y, w, h, velocity, remainder, facing, health, and the two words of flags.
    static constexpr Words shift{place, place, all, all, 0, 0, 0, 0, 1, 0, 0, 0};
    static constexpr Words bits{all,       all,       all, all, magnitude, magnitude,
                                magnitude, magnitude, ~2U, 0,   traits,    looks};
    static constexpr Words most{2 * place, 2 * place, side, side, speed, speed,
                                one,       one,       0,    0,    0,     0};

    const auto* bytes = reinterpret_cast<const unsigned char*>(&body);
    std::array<std::uint32_t, 4> over{};
#pragma GCC unroll 3
    for (std::size_t first = 0; first < shift.size(); first += over.size()) {
        for (std::size_t lane = 0; lane < over.size(); ++lane) {
            const std::size_t index = first + lane;
            std::uint32_t word = 0;
            std::memcpy(&word, bytes + index * sizeof word, sizeof word);
            const std::uint32_t value = (word + shift[index]) & bits[index];
            over[lane] |= value | (most[index] - value); // Its top bit is set if value > most.
        }
    }
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(over);
    return ((halves[0] | halves[1]) & 0x8000'0000'8000'0000U) == 0;
}

/// The cause of the fault, for a body that is not valid.
[[nodiscard]] std::string explain_invalid(const Body& body);

} // namespace ledgehop::sim
