#include "host/worker/activity.hpp"

#include <algorithm>

namespace ledgehop::host {

void Activity::claim_new_threads() {
    for (const std::int64_t id : os::other_threads())
        if (std::ranges::count(threads, id, &Thread::id) == 0)
            threads.at(threads_started++ % threads.size()) = {id, {kind, hook, tick}};
}

std::optional<Activity::Call> Activity::starter_of_fatal_thread() const {
    if (const auto known = std::ranges::find(threads, crash.other_thread.load(), &Thread::id);
        crash.other_thread != 0 && known != threads.end())
        return known->starter;
    // A thread that overflows its stack leaves no note, and a thread's own threads are not known.
    if (kind == no_kind && threads_started > 0)
        return threads.at((threads_started - 1) % threads.size()).starter;
    return std::nullopt;
}

} // namespace ledgehop::host
