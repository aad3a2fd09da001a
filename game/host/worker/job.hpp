// A job is work that runs in a worker from start to end, with no round trip for each tick:
//
//     struct CountJob {
//         using Output = int;
//         void operator()(const sim::Rules& rules, const Post<int>& post) const;
//         template <class Archive> void serialize(Archive& archive); // Lists the fields.
//     };
//
// A source file that starts a job must include wire.hpp.
#pragma once

#include "host/plugins.hpp"
#include "host/worker/worker.hpp"

#include <functional>
#include <memory>
#include <string_view>

namespace ledgehop::host {

/// Carries a job's progress or result to the job's caller.
template <class Output>
using Post = std::function<void(Output)>;

/// A job in a fresh worker. The caller is free meanwhile, and the destructor cancels the job.
///
/// A game that runs in process has no worker: the first `poll` or `finish` runs the whole job.
class RunningJob {
public:
    /// `on_post` is called only from `poll`, `finish` and `finish_by`.
    template <class Job>
    RunningJob(const Game& game, const Job& job, Post<typename Job::Output> on_post)
        : game_{game}, on_post_{[on_post = std::move(on_post)](std::string_view bytes) {
              on_post(decode<typename Job::Output>(bytes));
          }} {
        if (game.isolation == Isolation::guarded)
            start_worker(JobTask<Job>{game, job});
        else
            run_here_ = std::bind_front(&JobTask<Job>::run, JobTask<Job>{game, job});
    }

    // The next three throw FaultError if a plugin fails, which ends the job.

    /// Delivers the posts that have arrived, without waiting. Returns whether the job is over. Only
    /// a caller who keeps polling learns of a hang.
    bool poll();
    /// Delivers every post until the job is over. May throw Interrupted.
    void finish();
    /// As `finish`, but cancels a worker's job at the deadline. Returns false if it had to.
    bool finish_by(std::chrono::steady_clock::time_point deadline);

    /// Ends the job at once. No more posts are delivered.
    void cancel();

private:
    using SendBytes = Post<std::string_view>;

    template <class Job>
    struct JobTask {
        Game game;
        Job job;

        void run(Activity& activity, const SendBytes& send) {
            job(make_rules(game, activity),
                [&](const typename Job::Output& output) { send(encode(output)); });
        }

        void operator()(const os::Channel& parent, Activity& activity) {
            run(activity, [&](std::string_view bytes) { parent.send(bytes); });
        }

        template <class Archive>
        void serialize(Archive& archive) {
            archive(game, job);
        }
    };

    void start_worker(const Task& task);
    /// Returns whether a post arrived within that time.
    bool take_next(std::chrono::milliseconds limit);

    Game game_; ///< Keeps alive the libraries that the worker has yet to load.
    SendBytes on_post_;
    std::function<void(Activity&, const SendBytes&)> run_here_;
    std::unique_ptr<Worker> worker_;
    bool is_over_ = false;
};

/// Runs a job that posts once, and returns that post. Throws FaultError or Interrupted.
template <class Job>
[[nodiscard]] typename Job::Output run_job(const Game& game, const Job& job) {
    typename Job::Output result;
    RunningJob{game, job, [&](typename Job::Output output) { result = std::move(output); }}
        .finish();
    return result;
}

} // namespace ledgehop::host
