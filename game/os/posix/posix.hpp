// What the sources for Linux and for a browser share. Emscripten gives a browser POSIX files.
#pragma once

#include "base/messages.hpp"
#include "os/handle.hpp"

#include <sys/types.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <string>
#include <system_error>
#include <vector>

namespace ledgehop::os {

/// Where a child finds its end of the channel to its parent.
inline constexpr int parent_channel_descriptor = 3;

/// The signals that ask a program to end. A terminal sends them to the program's children too.
inline constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};

inline int descriptor_of(const Handle& handle) {
    return static_cast<int>(handle.native());
}

/// Passes on a system call's result, or throws if it is negative.
inline int checked(int result, base::Phrase what_failed) {
    if (result < 0)
        throw std::system_error{errno, std::generic_category(), what_failed.text()};
    return result;
}

/// The result points into `words`.
inline std::vector<char*> as_argv(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index)
        pointers[index] = words[index].data();
    return pointers;
}

/// The size of a process's address space in bytes.
[[nodiscard]] std::int64_t memory_of(pid_t process);

} // namespace ledgehop::os
