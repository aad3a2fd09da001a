#pragma once

#include "solver/explorer.hpp"
#include "solver/input_sequence.hpp"
#include "solver/review/pickups.hpp"

#include <functional>
#include <vector>

namespace ledgehop::solver {

/// One short part of a route: to get near a waypoint, to do something there, or to win.
struct Subgoal {
    std::vector<level::Cell> cells; ///< Empty for a win.
    /// How many things are still to do. Empty for a waypoint and for a win.
    std::function<int(const sim::World&)> things_left{};
    Rect area{};  ///< The box round the known way there.
    int tick = 0; ///< When the known route reaches the subgoal.
    /// With `things_left`: a waypoint to go on to, which shows that the things are no dead end.
    std::vector<level::Cell> waypoint{};

    [[nodiscard]] bool is_win() const { return cells.empty(); }
    [[nodiscard]] bool is_waypoint() const { return !is_win() && !things_left; }
    [[nodiscard]] bool is_done(Explorer& explorer, const sim::World& world) const;
};

[[nodiscard]] Subgoal subgoal_for(std::vector<Pickup> pickups, int tick = 0);

/// How to search for a subgoal.
struct SearchOptions {
    Resolution resolution = coarse_resolution;
    std::int64_t stall_limit = 6'000'000;
    /// If set, the search prefers few presses, and avoids these jumps if it can.
    const std::vector<JumpSpan>* avoided = nullptr;
};

/// Searches `world` with all its enemies. Unless the subgoal is a win, the player ends settled and
/// can stay unhurt.
[[nodiscard]] std::optional<sim::InputTrack> plan_subgoal(Explorer& explorer,
                                                          const sim::World& world,
                                                          const Subgoal& subgoal,
                                                          SearchOptions options);

/// The keys of a route so far, and the world that they lead to.
struct PartialRoute {
    sim::World world;
    InputSequence inputs{};
};

/// Extends the route to the subgoal. On failure, leaves the route unchanged and returns false.
[[nodiscard]] bool reach_subgoal(Explorer& explorer, PartialRoute& route, const Subgoal& subgoal,
                                 SearchOptions options = {});

} // namespace ledgehop::solver
