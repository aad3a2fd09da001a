#pragma once

#include "sim/fault.hpp"

#include <algorithm>
#include <vector>

namespace ledgehop::host {

/// Crash recovery: calls `attempt(faults)` until it throws no FaultError, and returns the faults by
/// tick. Each attempt must start from the same world, and make the kinds of `faults` dormant.
template <class Attempt>
std::vector<sim::Fault> retry_after_faults(Attempt attempt) {
    std::vector<sim::Fault> faults;
    while (true) {
        try {
            attempt(faults);
            return faults;
        } catch (const sim::FaultError& error) {
            // A kind that is not deterministic can fail again, but only sooner, so the retries end.
            std::erase_if(faults,
                          [&](const sim::Fault& old) { return old.pool == error.fault.pool; });
            faults.push_back(error.fault);
            std::ranges::stable_sort(faults, {}, &sim::Fault::tick);
        }
    }
}

} // namespace ledgehop::host
