#pragma once

#include "sim/world.hpp"
#include "solver/distances.hpp"

#include <cstdint>

namespace ledgehop::solver {

/// The enemies that can clear the stage, as far as their bodies tell.
struct Guardians {
    std::int64_t health = 0;
    const Body* nearest = nullptr;
};

[[nodiscard]] Guardians find_guardians(const sim::World& world, const level::Catalog& catalog);
/// Whether one of them is about a screen from the player, or nearer.
[[nodiscard]] bool is_fighting(const sim::World& world, const Guardians& guardians);

/// A guess at how far a world is from being won, in tiles. It only orders the search, so a bad
/// guess costs time and never a solution.
class Heuristic {
public:
    /// On a huge map it may spend its `allowance`, and then guesses more poorly.
    Heuristic(const level::Level& level, DeviceHints aids, Clock::duration allowance);

    /// Guesses at the way to those cells instead; or with none, to a win again.
    void aim_at(const std::vector<level::Cell>& cells) { distances_.aim_at(cells); }
    [[nodiscard]] bool is_aimed_at_a_win() const { return distances_.is_aimed_at_a_win(); }

    /// The map's nearest cell to the player's centre, or one just above the map.
    [[nodiscard]] level::Cell cell_of(const sim::World& world) const;
    [[nodiscard]] std::int64_t distance(level::Cell cell) const;
    /// Whether the player is on the ground, at no more than that distance.
    [[nodiscard]] bool stands_within(const sim::World& world, std::int64_t tiles) const;
    /// Also counts the health that the guardians have left.
    [[nodiscard]] std::int64_t estimate(const sim::World& world, const Guardians& guardians) const;

private:
    [[nodiscard]] bool is_foothold(level::Cell cell) const;
    [[nodiscard]] bool can_glide_from(level::Cell cell) const;
    [[nodiscard]] std::int64_t prospect(const sim::World& world) const;

    const level::Level& level_;
    const level::StageMap& stage_;

    mutable Distances distances_; ///< Worked out as they are asked for.
};

} // namespace ledgehop::solver
