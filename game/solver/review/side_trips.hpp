#pragma once

#include "solver/review/pickups.hpp"
#include "solver/review/simulated_run.hpp"

#include <array>

namespace ledgehop::solver {

/// A side trip starts this many ticks before the route's nearest approach. Each is tried in turn.
inline constexpr std::array side_trip_leads{30, 240};

/// The tick at which the run is settled nearest to that cell.
[[nodiscard]] int nearest_footing(const SimulatedRun& run, level::Cell cell);

struct FoundPickup {
    Pickup pickup;
    int tick = 0; ///< About when the run takes the pickup, or a side trip can start.
};

struct PickupSearch {
    std::vector<FoundPickup> finds; ///< In the order found.
    std::vector<Pickup> out_of_reach;
};

/// Looks for a way to each pickup without a death, starting from the run or from a pickup already
/// reached. For a stage with no route, pass an empty run after the explorer's failed search.
[[nodiscard]] PickupSearch find_pickups(Explorer& explorer, const SimulatedRun& run,
                                        std::vector<Pickup> pickups);

} // namespace ledgehop::solver
