#pragma once

#include "sim/input_track.hpp"
#include "sim/world.hpp"

#include <cstdint>
#include <vector>

namespace ledgehop::solver {

/// Keys held for some ticks: one edge of the search.
struct Move {
    Input keys;
    std::uint8_t ticks = 0;
    bool ends_on_landing = false;
};

/// How finely a search tells times and states apart. Coarse is quick; fine finds more.
struct Resolution {
    std::uint8_t ticks;
    int pixels;
    float speed;              // px/s
    std::int64_t stall_limit; // work, on a small stage
};

inline constexpr Resolution coarse_resolution{4, 8, 90, 30'000'000};
inline constexpr Resolution medium_resolution{2, 4, 60, 8'000'000};
inline constexpr Resolution fine_resolution{1, 2, 42, 8'000'000};

/// Short presses of every key, plus whole jumps, runs and waits from the ground. With the long
/// moves, timing a jump past an enemy takes one lucky choice and not a dozen.
void list_moves(const sim::World& world, const level::Level& level, Resolution resolution,
                std::vector<Move>& moves);

/// In the air, adds the moves that finish the jump by steering alone. Every move then ends on
/// landing, so that the search sees each landing between two jumps.
void add_glides(const physics::PlayerState& player, std::vector<Move>& moves);

/// Drops through a platform.
inline constexpr Move drop_through{{.jump = true, .down = true}, 40, true};

[[nodiscard]] bool can_drop(const sim::World& world, const level::StageMap& stage);

/// Equal for players who are in much the same state.
[[nodiscard]] std::uint64_t player_key(const physics::PlayerState& player, Resolution resolution);

/// Hashes of what has been opened, taken or granted. Both are 0 at the start of a stage.
struct Achievements {
    std::uint64_t exact = 0;
    /// Counts the changed tiles instead of listing them, since a wall can be broken in many like
    /// ways.
    std::uint64_t rough = 0;
};

[[nodiscard]] Achievements achievements_of(const sim::World& world);

/// Changes when a body that can be pushed about moves by a tile.
[[nodiscard]] std::uint64_t loose_solids_key(const sim::World& world,
                                             const level::Catalog& catalog);

/// Changes when an enemy close to the player moves by a tile or becomes safe, so that a useful wait
/// looks like a new state. 0 when no enemy is close.
[[nodiscard]] std::int64_t nearest_enemy_key(const sim::World& world);

[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t key, std::int64_t value) {
    key = (key ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U;
    return key ^ key >> 29U;
}

} // namespace ledgehop::solver
