#pragma once

#include "sim/input_track.hpp"
#include "sim/rules.hpp"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace ledgehop::solver {

using Clock = std::chrono::steady_clock;

/// Of what is left until the deadline.
[[nodiscard]] inline Clock::duration share_of_time(Clock::time_point deadline, int percent) {
    return (deadline - Clock::now()) / 100 * percent;
}

/// Why a search ended with no route. None of these is a proof.
enum class Ending : std::uint8_t {
    limits,    ///< Of time and memory.
    exhausted, ///< It tried all the states that it can tell apart.
    stuck,     ///< It had long stopped getting any nearer.
};

struct Limits {
    Clock::time_point deadline;
    /// Not to give up when it is stuck on a small stage.
    bool is_thorough = false;
};

struct Status {
    std::int64_t states = 0;
    /// The cell reached that is nearest to winning; or, with no way to win, furthest from the
    /// start.
    level::Cell furthest;
    Ending ending = Ending::limits;
    std::int64_t work = 0; ///< The ticks played, each weighed by its bodies.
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
    std::optional<sim::InputTrack> solution; ///< It clears the stage and loses no life.
    Status status;
};

/// Searches the real simulation within the limits. It knows nothing of any enemy beyond its public
/// body. `on_progress` is called a few times a second. Throws FaultError.
[[nodiscard]] Result solve(const sim::Rules& rules, Limits limits,
                           const std::function<void(const Status&)>& on_progress);

/// Why the stage cannot be cleared, if that can be proved.
[[nodiscard]] std::optional<std::string> prove_impossible(const level::Level& level);

} // namespace ledgehop::solver
