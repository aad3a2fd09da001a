#include "host/watchdog.hpp"

#include <unistd.h>

#include <ctime>
#include <fstream>
#include <utility>

namespace ledgehop::host {
namespace {

using std::chrono::nanoseconds;

/// Some thousand times what a walker needs. With the most enemies that there can be, a hang is
/// still reported within 10 s.
constexpr std::chrono::microseconds allowance_per_body{40};
constexpr std::int64_t runaway_growth = std::int64_t{128} << 20U;

nanoseconds processor_time_of(pid_t process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) == 0)
        clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + nanoseconds{time.tv_nsec};
}

bool is_asleep(pid_t process) {
    std::string status;
    std::getline(std::ifstream{"/proc/" + std::to_string(process) + "/stat"}, status);
    const std::size_t end_of_name = status.rfind(')');
    return end_of_name != std::string::npos && status.compare(end_of_name, 3, ") S") == 0;
}

} // namespace

std::int64_t memory_of(pid_t process) {
    std::int64_t pages = 0;
    std::ifstream{"/proc/" + std::to_string(process) + "/statm"} >> pages;
    return pages * sysconf(_SC_PAGESIZE);
}

std::optional<std::string> Watchdog::check(const Activity& activity) {
    if (activity.kind == Activity::no_kind)
        return std::nullopt;
    if (const std::uint32_t call = activity.calls; std::exchange(call_, call) != call) {
        processor_time_at_start_ = processor_time_of(worker_);
        memory_at_start_ = memory_of(worker_);
        asleep_ = {};
        return std::nullopt;
    }

    if (is_asleep(worker_))
        asleep_ += interval;
    const nanoseconds busy = processor_time_of(worker_) - processor_time_at_start_;
    if (busy + asleep_ < patience_ + activity.bodies.load() * allowance_per_body)
        return std::nullopt;
    if (memory_of(worker_) - memory_at_start_ > runaway_growth)
        return "hung, allocating memory without end";
    return busy > asleep_ ? "hung in an endless loop" : "hung, blocked or asleep";
}

} // namespace ledgehop::host
