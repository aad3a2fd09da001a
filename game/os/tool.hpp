#pragma once

#include "os/memory_file.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::os {

/// A run of another program, such as a compiler. Destroying it ends that and all that it started.
class Tool {
public:
    /// The first word is looked for in PATH. Throws std::system_error if it cannot be started.
    explicit Tool(std::vector<std::string> command);
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    ~Tool();

    /// Whether it succeeded, once it has ended. Does not wait.
    [[nodiscard]] std::optional<bool> poll();
    [[nodiscard]] bool wait();

    /// Has all that it printed, to either stream.
    [[nodiscard]] const MemoryFile& output() const { return output_; }

private:
    MemoryFile output_{""};
    std::intptr_t id_ = 0;
    std::optional<bool> has_succeeded_;
};

} // namespace ledgehop::os
