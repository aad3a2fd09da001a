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

/// How finely a search tells moments and states apart. Coarse is quick; fine finds more.
struct Grain {
    std::uint8_t ticks;
    int pixels;
    float speed;           // px/s
    std::int64_t patience; // of the tree's work, on a small stage
};

inline constexpr Grain coarse_grain{4, 8, 90, 30'000'000};
inline constexpr Grain medium_grain{2, 4, 60, 8'000'000};
inline constexpr Grain fine_grain{1, 2, 42, 8'000'000};

/// Every key for a moment; and from the ground, whole jumps, runs and waits, so that timing a jump
/// past an enemy is one lucky choice and not a dozen.
void list_moves(const sim::World& world, const level::Level& level, Grain grain,
                std::vector<Move>& moves);

/// In the air, adds the ways to fly on with no more presses but of a direction. All the moves then
/// end on landing, so that no footing goes unseen between two jumps.
void add_glides(const physics::PlayerState& player, std::vector<Move>& moves);

/// Through a platform.
inline constexpr Move drop_through{{.jump = true, .down = true}, 40, true};

[[nodiscard]] bool can_drop(const sim::World& world, const level::StageMap& stage);

/// Equal for players who are in much the same state.
[[nodiscard]] std::uint64_t player_key(const physics::PlayerState& player, Grain grain);

/// What has been opened, taken or granted. It is 0 for a stage as it starts.
struct Achievements {
    std::uint64_t exact = 0;
    /// Goes only by how many tiles have changed, since the ways to break a wall are many and alike.
    std::uint64_t rough = 0;
};

[[nodiscard]] Achievements achievements_of(const sim::World& world);

/// Changes when a body that can be pushed about moves by a tile.
[[nodiscard]] std::uint64_t loose_solids_key(const sim::World& world,
                                             const level::Catalog& catalog);

/// Changes when an enemy close to the player moves by a tile, or becomes safe. It makes a wait that
/// changes something look new. With none close by, it is 0.
[[nodiscard]] std::int64_t nearest_enemy_key(const sim::World& world);

[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t key, std::int64_t value) {
    key = (key ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U;
    return key ^ key >> 29U;
}

} // namespace ledgehop::solver
