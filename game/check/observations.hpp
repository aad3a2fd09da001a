#pragma once

#include "sim/world.hpp"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ledgehop::check {

/// What one body of a module's kind has cost in a hook.
struct FuelUse {
    std::int64_t usual = 0; ///< The mean for `update`.
    std::int64_t most = 0;
};

/// What one run of a trial showed.
struct Observations {
    /// For each tick, a hash of all that a player could see.
    std::vector<std::uint64_t> hashes;
    /// Taken early in the run, and just after each hook first ran.
    std::vector<sim::World> snapshots;
    std::set<level::Hook> hooks_run;
    std::set<std::string> sounds;
    /// Where in the kind's state an address was seen.
    std::optional<std::size_t> pointer_offset;
    bool overcrowded = false;
    bool too_slow = false;
    bool overdrawn = false;
    int highest_frame = -1; ///< Of those that the `draw` hook drew.
    /// For one update of one body of the kind.
    double nanoseconds = 0;
    FuelUse fuel;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(hashes, snapshots, hooks_run, sounds, pointer_offset, overcrowded, too_slow,
                overdrawn, highest_frame, nanoseconds, fuel.usual, fuel.most);
    }
};

} // namespace ledgehop::check
