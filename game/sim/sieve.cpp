#include "sim/sieve.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace ledgehop::sim {
namespace {

/// Four fields of a body, tested at once. As raw words, since C++ may not load a bool that holds 7.
using Fields = std::uint32_t __attribute__((vector_size(16)));

/// With its top in the map, a body that is no taller than this has not fallen out.
constexpr int longest_side = 256;

Fields fields_at(const Body& body, std::size_t offset) {
    Fields fields;
    std::memcpy(&fields, reinterpret_cast<const char*>(&body) + offset, sizeof fields);
    return fields;
}

bool is_ordinary(const Body& body, Rect map) {
    using Flags = std::array<std::uint8_t, 4>;
    constexpr std::uint32_t sign = 1U << 31U;
    constexpr auto traits = std::bit_cast<std::uint32_t>(Flags{1, 1, 1, 1});
    constexpr auto looks = std::bit_cast<std::uint32_t>(Flags{1, 1, 3, 1});
    constexpr auto speed = std::bit_cast<std::uint32_t>(float{LH_MAX_SPEED});
    constexpr auto one = std::bit_cast<std::uint32_t>(1.0F);
    constexpr Fields most_motion{speed, speed, one, one};
    const Fields most_box{static_cast<std::uint32_t>(map.w), static_cast<std::uint32_t>(map.h),
                          longest_side - 1, longest_side - 1};

    // A difference has its sign bit set where a field is out of range. Without their signs, floats
    // are in the order of their bits, with NaN last.
    const Fields box = fields_at(body, offsetof(Body, box)) - Fields{0, 0, 1, 1};
    const Fields motion = fields_at(body, offsetof(Body, velocity)) & ~sign;
    const Fields out_of_range = (box | (most_box - box) | (most_motion - motion)) & sign;
    const Fields bad_flags =
        fields_at(body, offsetof(Body, facing)) & Fields{0, 0, ~traits, ~looks};

    using Halves = std::uint64_t __attribute__((vector_size(16)));
    const auto halves = reinterpret_cast<Halves>(out_of_range | bad_flags);
    return (halves[0] | halves[1]) == 0 && body.health > 0;
}

/// Whether a box, on its way from one place to another, stays to one side of `area`.
bool keeps_clear(const Rect& from, const Rect& to, Rect area) {
    return std::min(from.x, to.x) >= area.right() || std::max(from.right(), to.right()) <= area.x;
}

} // namespace

std::size_t Sieve::next(const Herd& herd, std::size_t index, std::size_t end) const {
    for (; index < end; ++index) {
        const Body& body = herd.bodies[index];
        const Tag& tag = herd.tags[index];
        // A facing that has not changed is still a valid one.
        if (!is_ordinary(body, map) || body.facing != tag.facing || tag.stomped ||
            !keeps_clear(tag.start, body.box, player)) [[unlikely]]
            break;
    }
    return index;
}

} // namespace ledgehop::sim
