// What a child does to itself so that an accident harms nothing else, and what its parent can read
// from the wreck.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>

namespace ledgehop::os {

/// Left by a child as it dies, in memory that it shares with its parent.
struct CrashNote {
    std::atomic<int> signal{};
    std::atomic<bool> stack_overflowed{};
    std::atomic<bool> null_pointer{};
    std::atomic<bool> out_of_memory{};
};

/// Call first in a child. From then on it dies with its parent, leaves the terminal's input and
/// signals to that parent, and prints only to standard error.
void serve_parent();

/// Limits the stack, and the memory that the process may take from now on, and has a crash noted.
void contain_this_process(CrashNote& note);

struct Ending {
    enum class Cause : std::uint8_t {
        exit,
        stack_overflow,
        out_of_memory,
        null_pointer,
        bad_access,
        abort,
        arithmetic,
        other_signal,
    };

    Cause cause = Cause::exit;
    int number = 0; ///< The exit status, or the signal.
    std::string signal_name;
};

/// `status` is what `ChildProcess::stop` returned.
[[nodiscard]] Ending ending_of(const CrashNote& note, int status);

} // namespace ledgehop::os
