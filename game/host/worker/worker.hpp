#pragma once

#include "host/worker/activity.hpp"
#include "host/worker/sendable.hpp"
#include "host/worker/watchdog.hpp"
#include "os/child_process.hpp"
#include "os/memory_file.hpp"
#include "sim/fault.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::host {

/// The `main` of a worker, which may talk with its parent over the channel. Most code wants a job
/// instead: see job.hpp.
using Task = Sendable<void(const os::Channel&, Activity&)>;

/// Another process of this program, which runs one task and the plugins that the task needs. The
/// destructor kills the process.
class Worker {
public:
    /// Does not wait for the process to start. `kinds` names the indices that the task puts in its
    /// Activity.
    Worker(const Task& task, std::vector<std::string> kinds, HookLimit limit);

    void send(std::string_view bytes) const { process_->channel().send(bytes); }

    /// Whether `receive` has something within that time. Throws as `receive` does, for a hang.
    [[nodiscard]] bool wait(std::chrono::milliseconds limit);
    /// The next message, or nothing once the task has returned. Throws what the task threw;
    /// FaultError if a plugin crashed or hung; and std::runtime_error if the worker died in the
    /// game's code.
    std::optional<std::string> receive();

private:
    [[noreturn]] void blame(const base::Message& cause) const;
    [[noreturn]] void blame_for_ending();
    [[nodiscard]] sim::FaultError fault_of(Activity::Call call, const base::Message& cause) const;

    std::vector<std::string> kinds_;
    /// Holds the Activity, and then the task. Sending a large level by the channel would block.
    os::MemoryFile shared_;
    std::shared_ptr<Activity> activity_;
    std::unique_ptr<os::ChildProcess> process_;
    Watchdog watchdog_;
};

/// Starts worker processes ahead of need, since a process takes longer to start than a short job
/// takes to run. Each process still runs only one task. All pools share their spare processes, and
/// the first pool to be destroyed ends them.
class WorkerPool {
public:
    WorkerPool() = default;
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    /// Starts one spare process if there are fewer than `workers`. Quick enough for any frame.
    void top_up_to(std::size_t workers);
};

/// While one lives, this thread's workers are forked where that is possible. That is for commands
/// that start a worker for each of many stages: most of a fresh one's life goes on loading shared
/// libraries. Forked workers all have the same addresses, which hides a plugin's use of one.
class ForkedWorkers {
public:
    ForkedWorkers();
    ForkedWorkers(const ForkedWorkers&) = delete;
    ForkedWorkers& operator=(const ForkedWorkers&) = delete;
    ~ForkedWorkers();
};

/// If the arguments are a worker's, runs the task and ends the process. Call this first in the
/// `main` of any program that makes a Worker.
void serve_if_worker(const std::vector<std::string>& arguments);

} // namespace ledgehop::host
