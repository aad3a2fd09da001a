#include "host/worker/worker.hpp"

#include "base/messages.hpp"
#include "host/loading/unrepeatable_calls.hpp"
#include "host/worker/wire.hpp"

#include <cstdlib>
#include <fstream>
#include <system_error>

namespace ledgehop::host {
namespace {

constexpr const char* worker_flag = "--serve-as-worker";

/// Started ahead, and waiting for a task from the thread that started them.
thread_local std::vector<std::unique_ptr<os::ChildProcess>> spare_processes;

thread_local int forking_scopes = 0;

[[noreturn]] void serve();

std::unique_ptr<os::ChildProcess> start_process() {
    return std::make_unique<os::ChildProcess>(std::vector<std::string>{worker_flag},
                                              forking_scopes > 0 ? serve : nullptr);
}

/// Takes the oldest spare process, which is the likeliest to be ready.
std::unique_ptr<os::ChildProcess> take_process() {
    if (spare_processes.empty())
        return start_process();
    std::unique_ptr<os::ChildProcess> taken = std::move(spare_processes.front());
    spare_processes.erase(spare_processes.begin());
    return taken;
}

/// The types of message that a worker sends.
enum Reply : std::uint8_t { posted, finished, faulted, not_loaded, host_failed };

std::shared_ptr<Activity> activity_in(const std::filesystem::path& shared) {
    return std::static_pointer_cast<Activity>(os::map_shared(shared, sizeof(Activity)));
}

std::string first_contents(const Task& task) {
    const Activity idle{.is_watched = true};
    return std::string{reinterpret_cast<const char*>(&idle), sizeof idle} + encode(task);
}

Task::Function read_task(const std::filesystem::path& shared) {
    std::ifstream file{shared, std::ios::binary};
    file.seekg(sizeof(Activity));
    Task task;
    cereal::BinaryInputArchive{file}(task);
    return task.unpack();
}

/// The task is read before the limits are set, so that a large level leaves plugins no less room.
void run_task(std::shared_ptr<Activity>& activity, Task::Function& task) noexcept {
    os::serve_parent();
    const os::Channel parent = os::Channel::to_parent();
    const std::optional<os::Channel::Packet> shared = parent.receive();
    if (!shared)
        return;
    try {
        activity = activity_in(shared->bytes);
        task = read_task(shared->bytes);
        os::contain_this_process(activity->crash);
        task(parent, *activity);
        parent.send("", finished);
    } catch (const sim::FaultError& error) {
        parent.send(encode(error.fault), faulted);
    } catch (const LoadError& error) {
        parent.send(encode(error.reason), not_loaded);
    } catch (const std::exception& error) {
        // An exception from a library's initialiser counts as that plugin's crash.
        if (activity && activity->kind != Activity::no_kind)
            std::terminate();
        parent.send(error.what(), host_failed);
    }
}

/// Not noexcept, since a browser ends a program by throwing.
[[noreturn]] void serve() {
    // These two are never destroyed, so no plugin's destructor can fail after the last reply.
    std::shared_ptr<Activity> activity;
    Task::Function task;
    run_task(activity, task);
    std::_Exit(EXIT_SUCCESS);
}

base::Message describe_ending(const os::ProcessEnd& ending) {
    switch (ending.cause) {
    case os::ProcessEnd::Cause::exit:
        return tr_later("called exit({})", ending.number);
    case os::ProcessEnd::Cause::trap:
        return describe_unrepeatable_call(static_cast<std::size_t>(ending.number));
    case os::ProcessEnd::Cause::stack_overflow:
        return tr_later("overflowed its stack");
    case os::ProcessEnd::Cause::out_of_memory:
        return tr_later("ran out of memory");
    case os::ProcessEnd::Cause::null_pointer:
        return tr_later("crashed with a segmentation fault, through a null pointer");
    case os::ProcessEnd::Cause::bad_access:
        return tr_later("crashed with a segmentation fault");
    case os::ProcessEnd::Cause::abort:
        return tr_later(
            "aborted (abort(), a failed assertion, a double free or an uncaught exception)");
    case os::ProcessEnd::Cause::arithmetic:
        return tr_later(
            "crashed with an arithmetic error, such as dividing a whole number by zero");
    case os::ProcessEnd::Cause::other_signal:
        break;
    }
    return tr_later("was ended by signal {} ({})", ending.number, ending.signal_name);
}

} // namespace

void serve_if_worker(const std::vector<std::string>& arguments) {
    if (arguments.size() == 1 && arguments[0] == worker_flag)
        serve();
}

ForkedWorkers::ForkedWorkers() {
    ++forking_scopes;
}

ForkedWorkers::~ForkedWorkers() {
    --forking_scopes;
}

WorkerPool::~WorkerPool() {
    spare_processes.clear();
}

void WorkerPool::top_up_to(std::size_t workers) {
    try {
        if (spare_processes.size() < workers)
            spare_processes.push_back(start_process());
    } catch (const std::system_error&) {
        // Whoever needs a worker will try again, and report it.
    }
}

Worker::Worker(const Task& task, std::vector<std::string> kinds, HookLimit limit)
    : kinds_{std::move(kinds)}, shared_{first_contents(task)},
      activity_{activity_in(shared_.path())}, process_{take_process()},
      watchdog_{*process_, limit} {
    send(shared_.path().string());
}

bool Worker::wait(std::chrono::milliseconds limit) {
    if (process_->channel().wait(limit))
        return true;
    // Blame first and stop the worker later, in case it is just moving on to another kind.
    if (const std::optional<base::Message> hang = watchdog_.check(*activity_))
        blame(*hang);
    return false;
}

std::optional<std::string> Worker::receive() {
    while (!wait(Watchdog::interval)) {
    }
    std::optional<os::Channel::Packet> message = process_->channel().receive();
    if (!message)
        blame_for_ending();
    if (message->type == faulted)
        throw sim::FaultError{decode<sim::Fault>(message->bytes)};
    if (message->type == not_loaded)
        throw LoadError{decode<base::Message>(message->bytes)};
    if (message->type == host_failed)
        throw std::runtime_error{message->bytes};
    return message->type == finished ? std::nullopt : std::optional{std::move(message->bytes)};
}

void Worker::blame_for_ending() {
    const os::ProcessEnd ending = os::ending_of(activity_->crash, process_->stop());
    const base::Message cause = describe_ending(ending);
    // The fault is dated to the thread's start, so that a retry never starts the thread.
    if (const std::optional<Activity::Call> starter = activity_->starter_of_fatal_thread())
        throw fault_of(*starter, tr_later("started a thread that {}", cause));
    // A library that is being loaded has no bodies, and so no fields.
    if (ending.cause == os::ProcessEnd::Cause::bad_access && activity_->kind != Activity::no_kind &&
        activity_->bodies > 0)
        blame(tr_later("{}; if a field holds a pointer, 'ledgehop plugin check' will find it",
                       cause));
    blame(cause);
}

sim::FaultError Worker::fault_of(Activity::Call call, const base::Message& cause) const {
    const auto kind = static_cast<std::size_t>(call.kind);
    return sim::FaultError{{kinds_.at(kind), kind, call.hook, call.tick, cause}};
}

void Worker::blame(const base::Message& cause) const {
    const int kind = activity_->kind;
    if (kind == Activity::no_kind)
        throw std::runtime_error{
            tr("the game's worker process {} while no plugin was running. Unless something killed "
               "it, this is a bug in the game; --in-process lets a debugger see it",
               cause)};
    throw fault_of({kind, activity_->hook, activity_->tick}, cause);
}

} // namespace ledgehop::host
