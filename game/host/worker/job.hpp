#pragma once

#include "host/plugins.hpp"
#include "host/worker/worker.hpp"

#include <functional>
#include <memory>
#include <string_view>

namespace ledgehop::host {

using Post = std::function<void(std::string_view)>;

/// Work that stays in the worker, and so pays no round trip for each tick. It tells of its progress
/// and its result by posting them.
using Job = Sendable<void(const sim::Rules&, const Post&)>;

/// A job in a fresh worker, with the caller free meanwhile. Destroying it cancels the job.
///
/// For a game that runs in process there is no worker: the first `poll` or `finish` does it all.
class RunningJob {
public:
    /// `on_post` is called only from `poll` and `finish`.
    RunningJob(Game game, Job job, Post on_post);

    // These throw FaultError if a plugin fails, and the job is then over.

    /// Hands over what has been posted, without waiting for more. Returns whether the job is over.
    /// A hang is noticed only by a caller who keeps polling.
    bool poll();
    /// Hands over all that is posted until the job is over. May throw Interrupted.
    void finish();
    /// Likewise, but cancels a job in a worker that is not over by then. Returns whether it was.
    bool finish_by(std::chrono::steady_clock::time_point deadline);

    /// Ends it at once. Nothing more is handed over.
    void cancel();

private:
    /// Returns whether there was anything within that time.
    bool take_next(std::chrono::milliseconds limit);

    Game game_; ///< Keeps the libraries that the worker has yet to load.
    Job job_;
    Post on_post_;
    std::unique_ptr<Worker> worker_;
    bool is_over_ = false;
};

inline void run_job(Game game, Job job, Post on_post) {
    RunningJob{std::move(game), std::move(job), std::move(on_post)}.finish();
}

} // namespace ledgehop::host
