#pragma once

#include "sim/input_track.hpp"
#include "sim/rules.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::solver {

using Clock = std::chrono::steady_clock;

/// A percentage of the time that is left until the deadline.
[[nodiscard]] inline Clock::duration share_of_time(Clock::time_point deadline, int percent) {
    return (deadline - Clock::now()) / 100 * percent;
}

/// Why a search ended with no route. No reason proves that there is no route.
enum class StopReason : std::uint8_t {
    limits,       ///< Time or memory ran out.
    exhausted,    ///< Every state that the search can tell apart was tried.
    stuck,        ///< The search had long stopped getting nearer.
    no_such_exit, ///< Nothing on the map was seen to lead to the named exit.
};

struct Request {
    Clock::time_point deadline; ///< The steady clock is the same in every process.
    /// Keeps searching a small stage even when stuck.
    bool is_thorough = false;
    /// The route must end by this exit. "" is the ordinary exit, or any if the stage has no
    /// ordinary one.
    std::string exit{};
    /// Keys that may win, because they won this stage or one much like it. If none does, the search
    /// goes on from where the last fails.
    std::vector<sim::InputTrack> known_routes{};
    /// Leaves the known routes until a search has got stuck.
    bool searches_first = false;
};

struct Status {
    std::int64_t states = 0;
    /// The cell reached that is nearest to winning; or, with no way to win, furthest from the
    /// start.
    level::Cell furthest;
    StopReason stop_reason = StopReason::limits;
    std::int64_t work = 0; ///< The ticks played, each weighted by the number of bodies.
};

/// The press of a route that has the least room for error.
struct TightMoment {
    int tick = 0;
    Point place; ///< px, the player's centre
    // In ticks.
    int early = 0;
    int late = 0;

    [[nodiscard]] int window() const { return early + late + 1; }
};

struct Result {
    std::optional<sim::InputTrack> solution; ///< Clears the stage without a death.
    Status status;
    std::vector<std::string> exits{};         ///< The named exits that the solver saw.
    std::optional<std::size_t> known_route{}; ///< Which of the request's the solution is, if any.
};

/// Searches the real simulation. The solver sees only the public body of each enemy. `on_progress`
/// is called a few times a second. Throws FaultError.
[[nodiscard]] Result solve(const sim::Rules& rules, const Request& request,
                           const std::function<void(const Status&)>& on_progress);

/// Why the stage cannot be cleared, if that can be proved.
[[nodiscard]] std::optional<std::string> prove_impossible(const level::Level& level);

} // namespace ledgehop::solver
