#pragma once

#include "check/observations.hpp"
#include "host/plugins.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace ledgehop::check {

struct Finding {
    std::string problem;
    std::string fix;
    /// The enemy as the trial placed it, with its parameters.
    level::Placement enemy{};
};

struct KindReport {
    std::string kind;
    std::size_t trials = 0;
    std::optional<Finding> finding; ///< Only the first, since a fault spoils what follows.
    std::set<std::string> sounds;   ///< The sounds that the kind played.
    std::set<level::Hook> hooks_run;
    int highest_frame = -1; ///< Of those that the `draw` hook drew.
    bool overdrawn = false; ///< A few bodies drew more than fits in a frame.
    double nanoseconds = 0; ///< For one update of one body.
    FuelUse fuel;           ///< Only for a module.
    /// For each trial, the hash of each tick.
    std::vector<std::vector<std::uint64_t>> hashes;
};

/// Runs each kind on seeded stages, with the extremes of its parameters. Then repeats each trial in
/// a fresh process and a later second, from the start and from snapshots, and compares. Only the
/// first run draws, so a `draw` that changes a run is found too. A module cannot differ from run to
/// run, so it is compared with the reports on its `native` build instead, if there are any.
[[nodiscard]] std::vector<KindReport> check_kinds(const std::vector<std::string>& kinds,
                                                  const host::Plugins& plugins,
                                                  std::span<const KindReport> native = {});

} // namespace ledgehop::check
