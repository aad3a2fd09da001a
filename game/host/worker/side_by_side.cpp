#include "host/worker/side_by_side.hpp"

#include "host/worker/interruption.hpp"

#include <algorithm>
#include <map>
#include <thread>

namespace ledgehop::host {

void run_side_by_side(std::size_t count, const std::function<PollItem(std::size_t)>& start,
                      const std::function<void(std::size_t)>& finish) {
    constexpr unsigned most_workers = 8; // Each may take 1 GB.
    const std::size_t workers = std::clamp(std::thread::hardware_concurrency(), 1U, most_workers);
    std::map<std::size_t, PollItem> running;
    for (std::size_t started = 0, finished = 0; finished < count;) {
        throw_if_interrupted();
        if (started < count && running.size() < workers) {
            if (PollItem poll = start(started))
                running.emplace(started, std::move(poll));
            ++started;
        } else if (std::erase_if(running, [](const auto& item) { return item.second(); }) == 0) {
            std::this_thread::sleep_for(std::chrono::microseconds{500});
        }
        for (; finished < started && !running.contains(finished); ++finished)
            finish(finished);
    }
}

} // namespace ledgehop::host
