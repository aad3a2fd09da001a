#pragma once

#include "solver/solver.hpp"

namespace ledgehop::solver {

/// One of a request's known routes, as it plays on the stage now.
struct KnownRoute {
    std::size_t index = 0;
    sim::InputTrack keys;    ///< Up to the end of the stage, or to a death.
    std::vector<Point> path; ///< px, the player's centre after each tick
    bool clears = false;     ///< Without a death, by any exit.
    bool wins = false;       ///< It clears the stage by the very exit that was asked for.
};

/// The first route that wins; or else the first that clears the stage, or else the last. Nothing if
/// the request has none. This needs none of a search's preparation. Throws FaultError.
[[nodiscard]] std::optional<KnownRoute> best_known_route(const sim::Rules& rules,
                                                         const Request& request);

} // namespace ledgehop::solver
