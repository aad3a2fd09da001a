#pragma once

#include "solver/explorer.hpp"
#include "solver/input_sequence.hpp"
#include "solver/review/pickups.hpp"

#include <functional>
#include <vector>

namespace ledgehop::solver {

/// One short part of a route: to get near a waypoint, to do something there, or to win.
struct Subgoal {
    std::vector<level::Cell> cells; ///< Where. None for a win.
    /// How many things are still to do. Empty for a waypoint and for a win.
    std::function<int(const sim::World&)> things_left{};
    Rect area{};  ///< Holds the way there, as far as that is known.
    int tick = 0; ///< When a known route does it.

    [[nodiscard]] bool is_win() const { return cells.empty(); }
    [[nodiscard]] bool is_waypoint() const { return !is_win() && !things_left; }
    [[nodiscard]] bool is_done(Explorer& explorer, const sim::World& world) const;
};

[[nodiscard]] Subgoal errand_for(std::vector<Pickup> pickups, int tick = 0);

/// How to search for an errand.
struct SearchOptions {
    Grain grain = coarse_grain;
    std::int64_t patience = 6'000'000;
    /// With few presses, and if it can, without these leaps. Null for any way at all.
    const std::vector<Leap>* shunned = nullptr;
};

/// Searches that very world. Unless it is to win, the player ends settled and can stay unhurt.
[[nodiscard]] std::optional<sim::InputTrack> plan_errand(Explorer& explorer,
                                                         const sim::World& world,
                                                         const Subgoal& errand,
                                                         SearchOptions manner);

/// A world, and the keys that led to it from some other.
struct Journey {
    sim::World world;
    InputSequence tape{};
};

/// Takes the journey on until the errand is done, or else leaves it as it was and returns false.
[[nodiscard]] bool run_errand(Explorer& explorer, Journey& journey, const Subgoal& errand,
                              SearchOptions manner = {});

} // namespace ledgehop::solver
