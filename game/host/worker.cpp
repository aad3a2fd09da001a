#include "host/worker.hpp"

#include "host/containment.hpp"
#include "host/description.hpp"
#include "host/wire.hpp"
#include "sim/fault.hpp"

#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdio>
#include <new>

namespace ledgehop::host {
namespace {

using Type = Channel::Type;

std::shared_ptr<Activity> make_shared_activity() {
    void* memory =
        mmap(nullptr, sizeof(Activity), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    checked(memory == MAP_FAILED ? -1 : 0, "cannot share memory with a worker");
    return {new (memory) Activity, [](Activity* activity) { munmap(activity, sizeof(Activity)); }};
}

/// Never returns or unwinds: the frames above it are the parent's.
[[noreturn]] void run_worker(const Worker::Main& main, const Channel& channel,
                             Activity& activity) noexcept {
    try {
        main(channel, activity);
        channel.send("", Type::done);
    } catch (const sim::FaultError& error) {
        channel.send(encode(error.fault), Type::fault);
    } catch (const LoadError& error) {
        channel.send(error.what(), Type::load_error);
    } catch (const std::exception& error) {
        // One that a library's initialiser threw is the plugin's, and counts as its crash.
        if (activity.kind != Activity::no_kind)
            std::terminate();
        channel.send(error.what(), Type::host_error);
    }
    _exit(EXIT_SUCCESS);
}

} // namespace

Worker::Worker(const Main& main, std::vector<std::string> kinds, Patience patience)
    : activity_{make_shared_activity()}, kinds_{std::move(kinds)}, patience_{patience} {
    auto [ours, theirs] = Channel::connect();
    const pid_t parent = getpid();
    std::fflush(nullptr); // Or the worker would inherit what is buffered, and might write it too.
    process_ = checked(fork(), "cannot start a worker process");
    if (process_ == 0) {
        ours.close();
        contain_this_process(*activity_, parent);
        run_worker(main, theirs, *activity_);
    }
    channel_ = std::move(ours);
}

Worker::~Worker() {
    stop();
}

int Worker::stop() {
    int status = 0;
    if (const pid_t process = std::exchange(process_, 0); process != 0) {
        kill(process, SIGKILL);
        while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
        }
    }
    return status;
}

std::optional<std::string> Worker::receive() {
    Watchdog watchdog{process_, patience_};
    while (!channel_.wait(Watchdog::interval)) {
        if (const std::optional<std::string> hang = watchdog.check(*activity_)) {
            // Blamed before it is stopped, in case it moves on to another kind just now.
            blame(*hang);
        }
    }
    std::optional<Channel::Message> message = channel_.receive();
    if (!message)
        blame(describe_death(*activity_, stop()));
    if (message->type == Type::fault)
        throw sim::FaultError{decode<sim::Fault>(message->bytes)};
    if (message->type == Type::load_error)
        throw LoadError{message->bytes};
    if (message->type == Type::host_error)
        throw std::runtime_error{message->bytes};
    return message->type == Type::done ? std::nullopt : std::optional{std::move(message->bytes)};
}

void Worker::blame(const std::string& cause) const {
    const int kind = activity_->kind;
    if (kind == Activity::no_kind)
        throw std::runtime_error{"the game's worker process " + cause +
                                 " while no plugin was running. Unless something killed it, this "
                                 "is a bug in the game; --in-process lets a debugger see it"};
    throw sim::FaultError{
        {kinds_.at(static_cast<std::size_t>(kind)), activity_->hook, activity_->tick, cause}};
}

} // namespace ledgehop::host
