#pragma once

#include "sim/world.hpp"
#include "solver/search/distances.hpp"
#include "solver/search/target.hpp"

#include <cstdint>

namespace ledgehop::solver {

/// The bosses that must be fought, as far as their bodies tell.
struct Guardians {
    std::int64_t health = 0;
    const Body* nearest = nullptr;
    int animation = 0; ///< Of the nearest.
    /// The nearest guardian if it can be stomped. Or else the nearest of its helpers that can be
    /// stomped or picked up, since that may be the way to hurt it.
    const Body* weak_point = nullptr;
    int helpers_to_meet = 0; ///< How many such helpers there are.
};

/// Leaves out the map's bodies with the `ignored` ids.
[[nodiscard]] Guardians find_guardians(const sim::World& world, const level::Catalog& catalog,
                                       const std::set<Id>& ignored);
/// Whether a guardian is within about a screen of the player.
[[nodiscard]] bool is_fighting(const sim::World& world, const Guardians& guardians);

/// Estimates how far a world is from being won, in tiles. The estimate only orders the search, so a
/// bad estimate costs time and never a solution.
class Heuristic {
public:
    /// On a huge map the time `allowance` may run out, which makes the estimates worse.
    Heuristic(const level::Level& level, const Target& target, DeviceHints hints,
              Clock::duration allowance);

    /// Estimates the way to those cells instead, or to a win if there are none.
    void aim_at(const std::vector<level::Cell>& cells, Flying flying = Flying::costly) {
        distances_.aim_at(cells, flying);
    }

    /// The map's nearest cell to the player's centre, or one just above the map.
    [[nodiscard]] level::Cell cell_of(const sim::World& world) const;
    [[nodiscard]] std::int64_t distance(level::Cell cell) const;
    /// Whether the player is on the ground, at no more than that distance.
    [[nodiscard]] bool stands_within(const sim::World& world, std::int64_t tiles) const;
    /// The direction in which the way seems to go on.
    [[nodiscard]] Facing way_from(const sim::World& world) const;
    /// The bosses that stand between the player and the heuristic's aim.
    [[nodiscard]] Guardians guardians_in(const sim::World& world) const;
    /// Also counts the health that the guardians have left.
    [[nodiscard]] std::int64_t estimate(const sim::World& world, const Guardians& guardians) const;

private:
    [[nodiscard]] bool is_foothold(level::Cell cell) const;
    [[nodiscard]] level::Cell next_after(level::Cell cell) const;
    [[nodiscard]] bool can_glide_from(level::Cell cell) const;
    [[nodiscard]] std::int64_t distance_after_landing(const sim::World& world) const;

    const level::Level& level_;
    const level::StageMap& stage_;
    std::set<Id> ignored_;
    bool has_bosses_;

    mutable Distances distances_; ///< Computed on demand.
};

} // namespace ledgehop::solver
