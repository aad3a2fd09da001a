#pragma once

#include "os/memory_file.hpp"

#include <memory>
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
    struct Native;

    MemoryFile output_{""};
    std::unique_ptr<Native> native_;
};

} // namespace ledgehop::os
