#include "host/worker/watchdog.hpp"

#include "base/messages.hpp"
#include "os/console.hpp"

#include <utility>

namespace ledgehop::host {
namespace {

using std::chrono::nanoseconds;

/// Some thousand times what a walker needs. With the most enemies that there can be, a hang is
/// still reported within 10 s.
constexpr std::chrono::microseconds allowance_per_body{40};
constexpr std::int64_t runaway_growth = std::int64_t{128} << 20U;

} // namespace

std::optional<base::Message> Watchdog::check(const Activity& activity) {
    const auto now = std::chrono::steady_clock::now();
    if (activity.kind == Activity::no_kind || now < next_check_)
        return std::nullopt;
    next_check_ = now + interval;
    if (const std::uint32_t call = activity.calls; std::exchange(call_, call) != call) {
        processor_time_at_start_ = worker_.processor_time();
        memory_at_start_ = worker_.memory();
        asleep_ = {};
        return std::nullopt;
    }

    // The worker shares our standard error, and may be blocked until someone reads it.
    if (!os::standard_error_is_full() && worker_.is_asleep())
        asleep_ += interval;
    const nanoseconds busy = worker_.processor_time() - processor_time_at_start_;
    if (busy + asleep_ < limit_ + activity.bodies.load() * allowance_per_body)
        return std::nullopt;
    if (worker_.memory() - memory_at_start_ > runaway_growth)
        return tr_later("hung, allocating memory without end");
    return busy > asleep_ ? tr_later("hung in an endless loop")
                          : tr_later("hung, blocked or asleep");
}

} // namespace ledgehop::host
