// Boost.Process would be no shorter, and its interface differs between the Boosts that we build
// with.
#include "os/child_process.hpp"

#include "base/messages.hpp"
#include "os/containment.hpp"
#include "os/posix/posix.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <fstream>

namespace ledgehop::os {
namespace {

constexpr base::Phrase cannot_start = tr_phrase("cannot start a worker process");

/// Blocks the stop signals until the child is ready to ignore them.
sigset_t held_back_signals() {
    sigset_t blocked{};
    sigemptyset(&blocked);
    for (const int signal : stop_signals)
        sigaddset(&blocked, signal);
    return blocked;
}

pid_t spawn_self(std::vector<std::string> arguments, const Handle& channel) {
    arguments.insert(arguments.begin(), "ledgehop");

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, descriptor_of(channel), parent_channel_descriptor);
    const sigset_t blocked = held_back_signals();
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &blocked);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    pid_t child = 0;
    const int error = posix_spawn(&child, "/proc/self/exe", &actions, &attributes,
                                  as_argv(arguments).data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw std::system_error{error, std::generic_category(), cannot_start.text()};
    return child;
}

pid_t fork_self(void (*main)(), const Handle& channel) {
    const sigset_t blocked = held_back_signals();
    sigset_t before{};
    std::fflush(nullptr);
    sigprocmask(SIG_SETMASK, &blocked, &before);
    const pid_t child = fork();
    if (child == 0) {
        dup2(descriptor_of(channel), parent_channel_descriptor);
        closefrom(parent_channel_descriptor + 1);
        main();
    }
    const int error = errno;
    sigprocmask(SIG_SETMASK, &before, nullptr);
    if (child < 0)
        throw std::system_error{error, std::generic_category(), cannot_start.text()};
    return child;
}

} // namespace

struct ChildProcess::Native {
    pid_t id = 0;
};

std::int64_t memory_of(pid_t process) {
    std::int64_t pages = 0;
    std::ifstream{"/proc/" + std::to_string(process) + "/statm"} >> pages;
    return pages * sysconf(_SC_PAGESIZE);
}

ChildProcess::ChildProcess(std::vector<std::string> arguments)
    : ChildProcess{std::move(arguments), nullptr} {}

ChildProcess::ChildProcess(std::vector<std::string> arguments, void (*main)())
    : native_{std::make_unique<Native>()} {
    std::array<int, 2> sockets{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()), cannot_start);
    channel_ = Channel{Handle{sockets[0]}};
    const Handle far_end{sockets[1]};
    native_->id = main != nullptr && !may_have_threads()
                      ? fork_self(main, far_end)
                      : spawn_self(std::move(arguments), far_end);
}

ChildProcess::~ChildProcess() {
    stop();
}

std::chrono::nanoseconds ChildProcess::processor_time() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(native_->id, &clock) == 0)
        clock_gettime(clock, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

bool ChildProcess::is_asleep() const {
    std::string status;
    std::getline(std::ifstream{"/proc/" + std::to_string(native_->id) + "/stat"}, status);
    const std::size_t end_of_name = status.rfind(')');
    return end_of_name != std::string::npos && status.compare(end_of_name, 3, ") S") == 0;
}

std::int64_t ChildProcess::memory() const {
    return memory_of(native_->id);
}

int ChildProcess::stop() {
    int status = 0;
    if (const pid_t process = std::exchange(native_->id, 0); process != 0) {
        kill(process, SIGKILL);
        while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
        }
    }
    return status;
}

} // namespace ledgehop::os
