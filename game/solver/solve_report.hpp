#pragma once

#include "host/worker/job.hpp"
#include "solver/solver.hpp"

#include <vector>

namespace ledgehop::solver {

/// What to do about coins and prizes.
enum class Pickups : std::uint8_t {
    ignored,
    checked, ///< Only to find the pickups that are out of reach.
    taken,   ///< The route takes as many as it can.
};

/// All that the solver has found out about a stage so far. Each report replaces the last.
struct SolveReport {
    enum class Phase : std::uint8_t {
        searching,
        /// A route is found. Tidying, timing, checkpoints and pickups are still to come.
        reviewing,
        done,
    };

    Phase phase = Phase::searching;
    Status status; ///< `furthest` is where the way ends.
    std::optional<sim::InputTrack> route;
    std::vector<Point> path;          ///< px, the player's centre after each tick of the route
    std::vector<level::Cell> reached; ///< With no route: the cells that the player has been in.
    std::optional<std::string> proof; ///< Why the stage is impossible, if that is proved.
    std::vector<std::string> exits;   ///< The named exits that the solver saw.
    /// Which of the request's known routes won, if any. The review may have replaced it since.
    std::optional<std::size_t> known_route;
    std::optional<TightMoment> tightest;
    std::vector<level::Cell> dead_checkpoints;
    /// Coins and prizes. Filled only when the phase is `done`.
    std::vector<level::Cell> out_of_reach;
    /// With Pickups::taken: the pickups that the route does not take.
    std::vector<level::Cell> missed;

    // Time may run out before these are set. Until then, an empty `tightest` or `dead_checkpoints`
    // means nothing.
    bool is_timed = false;
    bool are_checkpoints_tried = false;
};

/// Solves and reviews in this process. The last report's phase is `done`. Throws FaultError.
void solve_and_review(const sim::Rules& rules, const Request& request, Pickups pickups,
                      const std::function<void(const SolveReport&)>& on_update);

/// Runs `solve_and_review` in a worker. The search reports about ten times a second.
[[nodiscard]] host::RunningJob start_solve_report(const host::Game& game, const Request& request,
                                                  std::function<void(const SolveReport&)> on_update,
                                                  Pickups pickups = Pickups::checked);

} // namespace ledgehop::solver
