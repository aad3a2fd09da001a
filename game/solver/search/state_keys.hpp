// Hashes by which a search tells states apart.
#pragma once

#include "sim/world.hpp"

#include <cstdint>
#include <vector>

namespace ledgehop::solver {

/// How finely a search tells times and states apart. Coarse is quick; fine finds more.
struct Resolution {
    int ticks;
    int pixels;
    float speed; // px/s
};

inline constexpr Resolution coarse_resolution{4, 8, 90};
inline constexpr Resolution medium_resolution{2, 4, 60};
inline constexpr Resolution fine_resolution{1, 2, 42};

[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t key, std::int64_t value) {
    key = (key ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U;
    return key ^ key >> 29U;
}

/// Equal for players who are in much the same state.
[[nodiscard]] std::uint64_t player_key(const physics::PlayerState& player, Resolution resolution);

/// What has been opened, taken or granted.
struct Achievements {
    std::uint64_t exact = 0;
    /// Counts the changed tiles instead of listing them, since a wall can be broken in many like
    /// ways.
    std::uint64_t rough = 0;
    /// A bit for each achievement that may open a way: a signal, a power or a thing picked up. Two
    /// may share a bit.
    std::uint64_t milestones = 0;
};

[[nodiscard]] Achievements achievements_of(const sim::World& world, const level::Level& level);

/// The bodies near the player.
struct Surroundings {
    /// Changes when a body that the player has pushed or frozen moves by a tile.
    std::uint64_t arrangement = 0;
    /// One for each body. It changes when the body moves by a tile or looks different, so that a
    /// useful wait makes a new state.
    std::vector<std::uint64_t> bodies;
};

/// Fills `found`, whose memory is reused.
void look_around(const sim::World& world, const level::Catalog& catalog, Surroundings& found);

} // namespace ledgehop::solver
