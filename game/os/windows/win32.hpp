// What the sources of this folder share.
#pragma once

#include "base/messages.hpp"
#include "os/handle.hpp"

#undef NOGDI // The rest of the game does without its macros, but a display mode needs it.
#include <windows.h>

#include <bit>
#include <filesystem>
#include <string>
#include <vector>

namespace ledgehop::os {

inline HANDLE raw(const Handle& handle) {
    return std::bit_cast<HANDLE>(handle.native());
}

/// Takes either of the two values by which Windows says "none".
inline Handle own(HANDLE handle) {
    return handle != nullptr ? Handle{std::bit_cast<std::intptr_t>(handle)} : Handle{};
}

inline bool is_open(const Handle& handle) {
    return raw(handle) != INVALID_HANDLE_VALUE;
}

/// Throws std::system_error, with the last error, unless the call succeeded.
void require(bool succeeded, base::Phrase what_failed);

/// Opens a file or a folder, which others may still read, write and remove.
[[nodiscard]] Handle open_existing(const std::filesystem::path& path, DWORD access);

/// A running program, which ends with all that it started when `job` is closed.
struct Started {
    Handle job;
    Handle process;
    Handle first_thread;
};

/// The program inherits only these two handles, and prints both its streams to `output`. With no
/// `program`, the first word is looked for in PATH. Throws std::system_error.
[[nodiscard]] Started start_program(const wchar_t* program, const std::vector<std::string>& words,
                                    HANDLE input, HANDLE output, base::Phrase what_failed);

/// In a child: the channel, which came as its standard input.
[[nodiscard]] HANDLE pipe_to_parent();

/// The memory that a process has asked for, in bytes.
[[nodiscard]] std::int64_t memory_of(HANDLE process);

} // namespace ledgehop::os
