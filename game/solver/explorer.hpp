#pragma once

#include "solver/known_routes.hpp"
#include "solver/search/search.hpp"
#include "solver/search/stepper.hpp"

#include <exception>

namespace ledgehop::solver {

/// Thrown to end a review at the deadline.
struct OutOfTime : std::exception {};

/// Runs all the searches of one stage, and keeps what they share. Any call may throw FaultError.
class Explorer {
public:
    /// `rules` must outlive the Explorer.
    Explorer(const sim::Rules& rules, Request request);

    [[nodiscard]] const level::Level& level() const { return *rules_.level; }
    [[nodiscard]] const sim::World& start() const { return start_; }
    [[nodiscard]] const Target& target() const { return target_; }
    [[nodiscard]] const Reached& reached() const { return reached_; }
    /// The work done since `find_route`, as a Stepper counts it.
    [[nodiscard]] std::int64_t work() const { return stepper_.work() + searching_work_; }

    /// Searches from the start, and from along the `known` route. If the stage `is_hopeless`, only
    /// explores until no new cell turns up.
    [[nodiscard]] Result find_route(Clock::time_point deadline, bool is_hopeless,
                                    std::optional<KnownRoute> known,
                                    const std::function<void(const Status&)>& on_progress);

    // The next three throw OutOfTime.

    /// Searches for a win from that world, with as much persistence as `find_route` needed.
    [[nodiscard]] std::optional<sim::InputTrack> win_from(const sim::World& world);
    /// Searches toward those cells, or toward a win if there are none. Once the goal has no things
    /// left, goes on toward `waypoint`, if that has cells. Each search has a seed of its own.
    [[nodiscard]] std::optional<sim::InputTrack> seek(const sim::World& world,
                                                      const std::vector<level::Cell>& cells,
                                                      const std::vector<level::Cell>& waypoint,
                                                      Resolution resolution, SearchGoal goal);
    /// Plays one tick, and returns whether the player survived and took no wrong exit.
    bool step(sim::World& world, Input keys);

    [[nodiscard]] bool has_bounced() const { return stepper_.has_bounced(); }
    /// Whether the player stands within that many tiles of the cells, by the heuristic.
    [[nodiscard]] bool stands_within(const sim::World& world, std::int64_t tiles,
                                     const std::vector<level::Cell>& cells);

private:
    /// A round searches afresh at each resolution. Each round is more patient than the last, until
    /// one is as patient as `most_stall_limit`. Work decides this, and not time, so that every
    /// machine finds the same route.
    Result search_in_rounds(const sim::World& world, Clock::time_point deadline,
                            std::int64_t most_stall_limit, SearchGoal goal,
                            const std::function<void(const Status&)>& on_progress);
    [[nodiscard]] const Heuristic& heuristic_to(const std::vector<level::Cell>& waypoint);
    /// If the route ends by a named exit, looks for a route to the ordinary exit to replace it.
    void prefer_ordinary_exit(Result& result, Clock::time_point deadline,
                              const std::function<void(const Status&)>& on_progress);

    const sim::Rules& rules_;
    Request request_;
    sim::World start_;
    Target target_;
    Heuristic heuristic_;
    /// A second one, so that asking about a waypoint does not disturb a search for other cells.
    std::optional<Heuristic> to_waypoint_;
    std::uint32_t seeks_ = 0;
    Reached reached_;
    Stepper stepper_;
    std::int64_t first_work_ = 0;
    std::int64_t searching_work_ = 0;
};

} // namespace ledgehop::solver
