#include "host/worker/job.hpp"

#include "base/wording.hpp"
#include "host/worker/interruption.hpp"

namespace ledgehop::host {

void RunningJob::start_worker(const Task& task) {
    worker_ = std::make_unique<Worker>(task, base::names_of(game_.level->catalog.kinds),
                                       hook_limit_in_batch);
}

bool RunningJob::poll() {
    // Bounded, or a job that posts without pause would keep the caller here.
    constexpr int most_posts = 64;
    for (int posts = 0; posts < most_posts && take_next({}); ++posts) {
    }
    return is_over_;
}

void RunningJob::finish() {
    finish_by(std::chrono::steady_clock::time_point::max());
}

bool RunningJob::finish_by(std::chrono::steady_clock::time_point deadline) {
    while (!is_over_) {
        if (worker_ && std::chrono::steady_clock::now() >= deadline) {
            cancel();
            return false;
        }
        throw_if_interrupted();
        take_next(Watchdog::interval);
    }
    return true;
}

void RunningJob::cancel() {
    is_over_ = true;
    worker_.reset();
}

bool RunningJob::take_next(std::chrono::milliseconds limit) {
    if (is_over_)
        return false;
    try {
        if (!worker_) {
            Activity unwatched;
            run_here_(unwatched, [&](std::string_view bytes) {
                if (!is_over_)
                    on_post_(bytes);
            });
        } else if (!worker_->wait(limit)) {
            return false;
        } else if (const std::optional<std::string> bytes = worker_->receive()) {
            on_post_(*bytes);
            return true;
        }
    } catch (...) {
        cancel();
        throw;
    }
    cancel();
    return false;
}

} // namespace ledgehop::host
