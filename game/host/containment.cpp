#include "host/containment.hpp"

#include "host/watchdog.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace ledgehop::host {
namespace {

constexpr rlim_t memory_allowance = rlim_t{1} << 30U;
constexpr rlim_t stack_allowance = rlim_t{8} << 20U;

// A signal handler can reach nothing but globals.
Activity* shared_activity = nullptr;
std::uintptr_t stack_top = 0;

/// Only takes notes. Recovering in the same process can deadlock in malloc, and a core dump would
/// hold up the game.
void note_crash(int signal, siginfo_t* details, void* /*context*/) {
    const auto address = reinterpret_cast<std::uintptr_t>(details->si_addr);
    const bool bad_access =
        signal == SIGSEGV && details->si_code > 0 && details->si_code != SI_KERNEL;
    shared_activity->signal = signal;
    shared_activity->out_of_memory = errno == ENOMEM;
    shared_activity->null_pointer = bad_access && address < 4096;
    shared_activity->stack_overflowed = bad_access && stack_top - address < 2 * stack_allowance;
    _exit(EXIT_FAILURE);
}

void catch_crashes(Activity& activity) {
    static std::array<char, std::size_t{64} * 1024> handler_stack;
    shared_activity = &activity;
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    const stack_t stack{handler_stack.data(), 0, handler_stack.size()};
    sigaltstack(&stack, nullptr);

    struct sigaction action {};
    action.sa_sigaction = note_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
        sigaction(signal, &action, nullptr);
}

void lower_limit(int resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, most);
    setrlimit(resource, &limit);
}

void keep_off_the_terminal() {
    if (const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC); nothing > STDIN_FILENO) {
        dup2(nothing, STDIN_FILENO);
        close(nothing);
    }
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    // These reach the whole process group, and it is for the parent to act on them.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        std::signal(signal, SIG_IGN);
}

std::string describe_signal(const Activity& activity, int signal) {
    if (activity.stack_overflowed)
        return "overflowed its stack";
    if (activity.out_of_memory)
        return "ran out of memory";
    if (activity.null_pointer)
        return "crashed with a segmentation fault, through a null pointer";
    if (signal == SIGSEGV)
        return "crashed with a segmentation fault";
    if (signal == SIGABRT)
        return "aborted (abort(), a failed assertion, a double free or an uncaught exception)";
    if (signal == SIGFPE)
        return "crashed with an arithmetic error, such as dividing a whole number by zero";
    return "was ended by signal " + std::to_string(signal) + " (" + strsignal(signal) + ")";
}

} // namespace

void contain_this_process(Activity& activity, pid_t parent) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    keep_off_the_terminal();
    // Registered last, so it runs first: a plugin's exit() must not run the parent's clean-up.
    on_exit([](int status, void* /*unused*/) { _exit(status); }, nullptr);
    lower_limit(RLIMIT_AS, static_cast<rlim_t>(memory_of(getpid())) + memory_allowance);
    lower_limit(RLIMIT_STACK, stack_allowance);
    catch_crashes(activity);
}

std::string describe_death(const Activity& activity, int wait_status) {
    if (activity.signal != 0)
        return describe_signal(activity, activity.signal);
    if (WIFSIGNALED(wait_status))
        return describe_signal(activity, WTERMSIG(wait_status));
    return "called exit(" + std::to_string(WEXITSTATUS(wait_status)) + ")";
}

} // namespace ledgehop::host
