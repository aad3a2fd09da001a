#pragma once

#include "host/worker/job.hpp"
#include "solver/solver.hpp"

#include <vector>

namespace ledgehop::solver {

/// The press of a route that has the least room for error.
struct TightMoment {
    int tick = 0;
    Point place; ///< px, the player's centre
    // In ticks.
    int early = 0;
    int late = 0;

    [[nodiscard]] int window() const { return early + late + 1; }
};

/// All that the solver has found out about a stage so far. Each piece of news is whole, and
/// replaces the last.
struct Appraisal {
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
};

/// Does it all in this process. The last news is `done`. Throws FaultError.
void appraise(const sim::Rules& rules, Limits limits,
              const std::function<void(const Appraisal&)>& on_news);

/// Runs `appraise` in a worker. There is news about ten times a second while it searches.
[[nodiscard]] host::RunningJob start_appraisal(const host::Game& game, Limits limits,
                                               std::function<void(const Appraisal&)> on_news);

} // namespace ledgehop::solver
