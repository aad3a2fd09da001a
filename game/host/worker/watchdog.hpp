#pragma once

#include "base/messages.hpp"
#include "host/worker/activity.hpp"
#include "os/child_process.hpp"

#include <chrono>
#include <cstdint>
#include <optional>

namespace ledgehop::host {

/// How long one hook may take, before the allowance for its number of bodies.
using HookLimit = std::chrono::milliseconds;
inline constexpr HookLimit hook_limit_in_play{1000};
inline constexpr HookLimit hook_limit_in_batch{3000};

/// Tells a hung hook from a slow machine. A hook is charged for the processor time that it gets,
/// and for each check that finds it asleep; the wall clock only spaces the checks. So a busy
/// processor, a suspended laptop, a debugger's pause and a pager cost the hook nothing.
class Watchdog {
public:
    static constexpr std::chrono::milliseconds interval{50};

    /// `worker` must outlive this.
    Watchdog(const os::ChildProcess& worker, HookLimit limit) : worker_{worker}, limit_{limit} {}

    /// Call at least once an `interval` while the worker is silent. Returns the cause of a hang.
    std::optional<base::Message> check(const Activity& activity);

private:
    const os::ChildProcess& worker_;
    std::chrono::steady_clock::time_point next_check_;
    HookLimit limit_;
    std::optional<std::uint32_t> call_;
    std::chrono::nanoseconds processor_time_at_start_{};
    std::chrono::nanoseconds asleep_{};
    std::int64_t memory_at_start_ = 0;
};

} // namespace ledgehop::host
