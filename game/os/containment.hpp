// How a child process limits the harm of a crash, and how its parent learns what happened.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

namespace ledgehop::os {

/// Left by a child as it dies, in memory that it shares with its parent.
struct CrashNote {
    std::atomic<int> signal{}; ///< Or, on Windows, the exception's code.
    std::atomic<bool> stack_overflowed{};
    std::atomic<bool> null_pointer{};
    std::atomic<bool> out_of_memory{};
    std::atomic<std::int64_t> other_thread{}; ///< The crashed thread, unless the first.
    std::atomic<int> trap{-1};                ///< As given to `trap_for`.
};

/// Call first in a child. From then on the child dies with its parent, leaves the terminal's input
/// and signals to the parent, and prints only to standard error.
void serve_parent();

inline constexpr std::int64_t memory_allowance = std::int64_t{1} << 30U;

/// Limits the stack and any further memory, and installs handlers that record a crash.
void contain_this_process(CrashNote& note);

inline constexpr std::size_t most_traps = 64;
using TrapFunction = void (*)();
/// A function that ends a contained process and records its own number. A trap can replace a
/// function of any type, since it takes nothing and never returns.
[[nodiscard]] TrapFunction trap_for(std::size_t number);
/// The body of every trap.
[[noreturn]] void end_by_trap(int number);

/// False only if this process has never had a second thread. The call is very cheap.
[[nodiscard]] bool may_have_threads();
/// The ids of this process's threads, apart from the first. Some may have ended.
[[nodiscard]] std::vector<std::int64_t> other_threads();

struct ProcessEnd {
    enum class Cause : std::uint8_t {
        exit,
        trap,
        stack_overflow,
        out_of_memory,
        null_pointer,
        bad_access,
        abort,
        arithmetic,
        other_signal,
    };

    Cause cause = Cause::exit;
    int number = 0; ///< The exit status, the trap's number, or the signal.
    std::string signal_name;
};

/// `status` is what `ChildProcess::stop` returned.
[[nodiscard]] ProcessEnd ending_of(const CrashNote& note, int status);

} // namespace ledgehop::os
