#pragma once

#include <chrono>
#include <future>

namespace ledgehop::os {

/// The policy for std::async. A page has no threads, so there the work runs when its result is
/// asked for.
extern const std::launch background;

/// Whether another thread is still at the work. If not, `get` waits for nobody.
template <class Future>
[[nodiscard]] bool is_under_way(const Future& work) {
    return work.wait_for(std::chrono::seconds{0}) == std::future_status::timeout;
}

} // namespace ledgehop::os
