#pragma once

#include "base/messages.hpp"
#include "host/worker/activity.hpp"
#include "os/child_process.hpp"

#include <chrono>
#include <cstdint>
#include <optional>

namespace ledgehop::host {

/// How long one hook may take, before the allowance for its number of bodies.
using Patience = std::chrono::milliseconds;
inline constexpr Patience patience_in_play{1000};
inline constexpr Patience patience_in_batch{3000};

/// Tells a hung hook from a slow machine. The wall clock only spaces its checks: a hook is charged
/// for the processor time that it gets, and for each check that finds it asleep. So waiting for a
/// busy processor, a suspended laptop, a debugger's pause and a pager all cost it nothing.
class Watchdog {
public:
    static constexpr std::chrono::milliseconds interval{50};

    /// `worker` must outlive this.
    Watchdog(const os::ChildProcess& worker, Patience patience)
        : worker_{worker}, patience_{patience} {}

    /// Call it while the worker is silent, at least once an `interval`. Returns the cause, once
    /// there is a hang.
    std::optional<base::Message> check(const Activity& activity);

private:
    const os::ChildProcess& worker_;
    std::chrono::steady_clock::time_point next_check_;
    Patience patience_;
    std::optional<std::uint32_t> call_;
    std::chrono::nanoseconds processor_time_at_start_{};
    std::chrono::nanoseconds asleep_{};
    std::int64_t memory_at_start_ = 0;
};

} // namespace ledgehop::host
