#pragma once

#include "host/worker/job.hpp"
#include "solver/solver.hpp"

#include <vector>

namespace ledgehop::solver {

/// What to do about coins and prizes.
enum class Pickups : std::uint8_t {
    ignored,
    surveyed, ///< To find those that are out of reach.
    taken,    ///< The route is to take all that it can.
};

/// All that the solver has found out about a stage so far. Each piece of news is whole, and
/// replaces the last.
struct SolveReport {
    enum class Progress : std::uint8_t {
        searching,
        reviewing, ///< It has a route. Tidying, timing, checkpoints and pickups are still to come.
        done,
    };

    Progress progress = Progress::searching;
    Status status; ///< `furthest` is where the way ends.
    std::optional<sim::InputTrack> route;
    std::vector<Point> path;          ///< px, the player's centre after each tick of the route
    std::vector<level::Cell> reached; ///< With no route: the cells that the player has been in.
    std::optional<std::string> proof; ///< Why it is impossible, if that is proved.
    std::optional<TightMoment> tightest;
    std::vector<level::Cell> dead_checkpoints;
    std::vector<level::Cell> out_of_reach; ///< Coins and prizes; filled only when that is over.
    /// Those that the route does not take, when they are to be `taken`.
    std::vector<level::Cell> missed;

    // The time may run out before these are set. Until then, having no `tightest` or
    // `dead_checkpoints` says nothing.
    bool is_timed = false;
    bool are_checkpoints_tried = false;
};

/// Does it all in this process. The last news is `done`. Throws FaultError.
void solve_and_review(const sim::Rules& rules, Limits limits, Pickups pickups,
                      const std::function<void(const SolveReport&)>& on_news);

/// Runs `solve_and_review` in a worker. There is news about ten times a second while it searches.
[[nodiscard]] host::RunningJob start_solve_report(const host::Game& game, Limits limits,
                                                  std::function<void(const SolveReport&)> on_news,
                                                  Pickups pickups = Pickups::surveyed);

} // namespace ledgehop::solver
