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

struct Status {
    std::int64_t states = 0;
    /// The cell reached that is nearest to winning; or, with no way to win, furthest from the
    /// start.
    level::Cell furthest;
    /// The search ended because it had tried all that it can tell apart. That is no proof.
    bool exhausted = false;
};

struct Result {
    std::optional<sim::InputTrack> solution; ///< It clears the stage and loses no life.
    Status status;
};

/// Searches the real simulation until the deadline. It knows nothing of any enemy beyond its public
/// body. `on_progress` is called a few times a second. Throws FaultError.
[[nodiscard]] Result solve(const sim::Rules& rules, Clock::time_point deadline,
                           const std::function<void(const Status&)>& on_progress);

/// Why the stage cannot be cleared, if that can be proved.
[[nodiscard]] std::optional<std::string> prove_impossible(const level::Level& level);

} // namespace ledgehop::solver
