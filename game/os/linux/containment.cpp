#include "os/containment.hpp"

#include "os/posix/posix.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>

namespace ledgehop::os {
namespace {

constexpr rlim_t stack_allowance = rlim_t{8} << 20U;

// A signal handler can reach nothing but globals.
CrashNote* shared_note = nullptr;
std::uintptr_t stack_top = 0;

[[noreturn]] void end_with_note(int status) {
    shared_note->other_thread = gettid() == getpid() ? 0 : gettid();
    _exit(status);
}

/// The handler only records the crash. Recovering in the same process can deadlock in malloc, and a
/// core dump would hold up the game.
void note_crash(int signal, siginfo_t* details, void* /*context*/) {
    const auto address = reinterpret_cast<std::uintptr_t>(details->si_addr);
    const bool bad_access =
        signal == SIGSEGV && details->si_code > 0 && details->si_code != SI_KERNEL;
    shared_note->signal = signal;
    shared_note->out_of_memory = errno == ENOMEM;
    shared_note->null_pointer = bad_access && address < 4096;
    shared_note->stack_overflowed = bad_access && stack_top - address < 2 * stack_allowance;
    end_with_note(EXIT_FAILURE);
}

void catch_crashes(CrashNote& note) {
    static std::array<char, std::size_t{64} * 1024> handler_stack;
    shared_note = &note;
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

ProcessEnd::Cause cause_of(const CrashNote& note, int signal) {
    using enum ProcessEnd::Cause;
    if (note.stack_overflowed)
        return stack_overflow;
    if (note.out_of_memory)
        return out_of_memory;
    if (note.null_pointer)
        return null_pointer;
    if (signal == SIGSEGV)
        return bad_access;
    if (signal == SIGABRT)
        return abort;
    return signal == SIGFPE ? arithmetic : other_signal;
}

/// This text may end up in a recording.
std::string in_english(int signal) {
    const char* description = sigdescr_np(signal);
    return description != nullptr ? description : std::to_string(signal);
}

} // namespace

void serve_parent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NAME, "ledgehop"); // Otherwise the process is listed as "exe".
    if (const int nothing = open("/dev/null", O_RDONLY); nothing > STDIN_FILENO) {
        dup2(nothing, STDIN_FILENO);
        close(nothing);
    }
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    for (const int signal : stop_signals)
        std::signal(signal, SIG_IGN);
}

void contain_this_process(CrashNote& note) {
    // Registered last, so this handler runs first: clean-up after a plugin's exit() could hide the
    // exit status.
    on_exit([](int status, void* /*unused*/) { end_with_note(status); }, nullptr);
    lower_limit(RLIMIT_AS, static_cast<rlim_t>(memory_of(getpid()) + memory_allowance));
    lower_limit(RLIMIT_STACK, stack_allowance);
    catch_crashes(note);
}

void end_by_trap(int number) {
    shared_note->trap = number;
    end_with_note(EXIT_FAILURE);
}

bool may_have_threads() {
    return __libc_single_threaded == 0;
}

std::vector<std::int64_t> other_threads() {
    std::vector<std::int64_t> ids;
    std::error_code error;
    for (std::filesystem::directory_iterator each{"/proc/self/task", error}, end;
         !error && each != end; each.increment(error))
        if (const std::int64_t id = std::stoll(each->path().filename()); id != getpid())
            ids.push_back(id);
    return ids;
}

ProcessEnd ending_of(const CrashNote& note, int status) {
    if (note.trap >= 0)
        return {ProcessEnd::Cause::trap, note.trap, ""};
    if (note.signal == 0 && !WIFSIGNALED(status))
        return {ProcessEnd::Cause::exit, WEXITSTATUS(status), ""};
    const int signal = note.signal != 0 ? note.signal.load() : WTERMSIG(status);
    return {cause_of(note, signal), signal, in_english(signal)};
}

} // namespace ledgehop::os
