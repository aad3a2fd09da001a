#pragma once

#include "host/plugins.hpp"

#include <cstdint>
#include <optional>
#include <set>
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
    std::optional<Finding> finding; ///< The first; what comes after a fault means little.
    std::set<std::string> sounds;   ///< All that it played.
    std::set<level::Hook> hooks_run;
    double nanoseconds = 0; ///< For one update of one body.
};

/// Runs each kind over seeded stages and the extremes of its parameters. Then runs it all again,
/// from the start and from snapshots, in fresh processes and in a later second.
[[nodiscard]] std::vector<KindReport> check_kinds(const std::vector<std::string>& kinds,
                                                  const host::Plugins& plugins);

} // namespace ledgehop::check
