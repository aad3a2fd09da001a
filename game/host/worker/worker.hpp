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

/// All that one worker does. It may talk with its parent over the channel.
using Task = Sendable<void(const os::Channel&, Activity&)>;

/// Another process of this program, in which plugins run. It knows nothing but its task. Destroying
/// it ends the process, whatever that is doing.
class Worker {
public:
    /// Does not wait for it. `kinds` gives the names for the indices that the task puts in its
    /// Activity.
    Worker(const Task& task, std::vector<std::string> kinds, Patience patience);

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
    /// The Activity, and then the task. Sent by the channel, a large level would hold us up.
    os::MemoryFile shared_;
    std::shared_ptr<Activity> activity_;
    std::unique_ptr<os::ChildProcess> process_;
    Watchdog watchdog_;
};

/// A process takes longer to start than a short job does to run. While this lives, the next workers
/// take processes that it has started ahead. Each is still fresh, and does one task. All of
/// these share their processes, and the first to go ends them.
class WorkerPool {
public:
    WorkerPool() = default;
    /// Starts them as copies of this process where it can, so make it before any plugin is loaded
    /// or window opened.
    explicit WorkerPool(int workers);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    /// Starts one more if fewer are waiting. It does not wait, and may be called in any frame.
    void top_up_to(std::size_t workers);
};

/// If these arguments are those of a worker, does its task and ends the process. Call it first in
/// the `main` of any program that makes a Worker.
void serve_if_worker(const std::vector<std::string>& arguments);

} // namespace ledgehop::host
