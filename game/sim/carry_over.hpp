#pragma once

#include "sim/rules.hpp"
#include "sim/world.hpp"

#include <vector>

namespace ledgehop::sim {

/// Takes a running stage from one level to another, after its files have changed.
///
/// With the same map, bodies keep their place and velocity, and the kinds whose library or tuning
/// changed get their private state rebuilt. Another map restarts the stage, with the player where
/// it stood if that place is still free.
class CarryOver {
public:
    /// All three must outlive this.
    CarryOver(const World& world, const Level& from, const Level& to);

    /// The part that needs no plugin's code. It is a sound world even if `finish` never runs.
    [[nodiscard]] const World& draft() const { return draft_; }

    /// Runs the spawn hooks on the draft. Throws FaultError.
    void finish(World& world, const Rules& rules) const;

private:
    void restart(const World& world, const Level& to);
    void carry_herds(const World& world, const Level& from, const Level& to);

    World draft_;
    bool restarted_ = false;
    std::vector<std::size_t> rebuilt_kinds_;
};

} // namespace ledgehop::sim
