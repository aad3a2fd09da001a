#pragma once

#include "solver/search.hpp"
#include "solver/stepper.hpp"

#include <exception>

namespace ledgehop::solver {

/// Ends a review at the deadline, from however deep in it.
struct OutOfTime : std::exception {};

/// What all the searches and trials of one stage share. Any of its calls may throw FaultError.
class Explorer {
public:
    /// `rules` must outlive it.
    Explorer(const sim::Rules& rules, Clock::time_point deadline);

    [[nodiscard]] const level::Level& level() const { return *rules_.level; }
    [[nodiscard]] const sim::World& start() const { return start_; }
    [[nodiscard]] const Reached& reached() const { return reached_; }
    /// Of all that it has done since `find_route`, as a Stepper counts it.
    [[nodiscard]] std::int64_t work() const { return stepper_.work() + searching_work_; }

    /// From the start. On a stage that `is_hopeless` it only explores, until it finds no new cell.
    [[nodiscard]] Result find_route(Limits limits, bool is_hopeless,
                                    const std::function<void(const Status&)>& on_progress);

    // These throw OutOfTime.

    /// Tries as hard to win from there as `find_route` had to, and then gives up.
    [[nodiscard]] std::optional<sim::InputTrack> win_from(const sim::World& world);
    /// Makes for those cells; or with none, for a win.
    [[nodiscard]] std::optional<sim::InputTrack> seek(const sim::World& world,
                                                      const std::vector<level::Cell>& cells,
                                                      Grain grain, const Aim& aim);
    /// Returns whether the player is alive after it.
    bool step(sim::World& world, Input keys);

    [[nodiscard]] bool has_bounced() const { return stepper_.has_bounced(); }
    /// By the heuristic's tiles.
    [[nodiscard]] bool stands_within(const sim::World& world, std::int64_t tiles,
                                     const std::vector<level::Cell>& cells);

private:
    /// Each grain gets its own patience, or `least_patience` if that is more.
    Result try_each_grain(const sim::World& world, Clock::time_point deadline,
                          std::int64_t least_patience, bool is_hopeless,
                          const std::function<void(const Status&)>& on_progress);

    const sim::Rules& rules_;
    Clock::time_point deadline_;
    sim::World start_;
    Heuristic heuristic_;
    Reached reached_;
    Stepper stepper_;
    std::int64_t first_work_ = 0;
    std::int64_t searching_work_ = 0;
};

} // namespace ledgehop::solver
