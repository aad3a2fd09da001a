#pragma once

#include "sim/world.hpp"

#include <unordered_map>

namespace ledgehop::view {

/// An enemy on a single tile turns every few ticks, and its sprite would flicker. So a turn that
/// comes soon after another is not shown until the enemy has kept its facing for a while.
class SteadyFacing {
public:
    /// Call once a tick, with the area that is worth tracking.
    void observe(const sim::World& world, Rect area);

    [[nodiscard]] Facing shown(Id id, Facing actual) const;

private:
    struct FacingHistory {
        Facing shown;
        Facing actual;
        int turned_at = 0;
        int seen_at = 0;
    };

    std::unordered_map<Id, FacingHistory> histories_;
    int time_ = 0;
};

} // namespace ledgehop::view
