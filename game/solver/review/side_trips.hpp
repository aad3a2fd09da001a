#pragma once

#include "solver/review/pickups.hpp"
#include "solver/review/simulated_run.hpp"

#include <array>

namespace ledgehop::solver {

/// The ticks before a route's nearest approach at which a side trip is tried, in turn.
inline constexpr std::array side_trip_leads{30, 240};

/// The tick at which the film is settled nearest to that cell.
[[nodiscard]] int nearest_footing(const SimulatedRun& film, level::Cell cell);

struct Find {
    Pickup pickup;
    int tick = 0; ///< About when the film takes it, or can be left for it.
};

struct Survey {
    std::vector<Find> finds; ///< In the order found.
    std::vector<Pickup> out_of_reach;
};

/// Looks for a way to each pickup, with no life lost, from the film and from pickups already got
/// to. For a stage with no route the film is empty, and the explorer has been wherever it can.
[[nodiscard]] Survey survey_pickups(Explorer& explorer, const SimulatedRun& film,
                                    std::vector<Pickup> pickups);

} // namespace ledgehop::solver
