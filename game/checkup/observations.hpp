#pragma once

#include "host/job.hpp"
#include "sim/world.hpp"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ledgehop::checkup {

/// What one run of a trial showed.
struct Observations {
    /// For each tick run, of all that a player could see of the world.
    std::vector<std::uint64_t> hashes;
    std::optional<sim::World> snapshot;
    std::set<std::string> sounds;
    /// Where in the kind's state an address was seen.
    std::optional<std::size_t> pointer_offset;
    bool overcrowded = false;
    /// For one update of one body of the kind.
    double nanoseconds = 0;
};

/// From a worker to its parent, which reads them back from all that was posted.
void post_observations(const Observations& seen, const host::Post& post);
[[nodiscard]] Observations read_observations(const std::vector<std::string>& posts);

} // namespace ledgehop::checkup
