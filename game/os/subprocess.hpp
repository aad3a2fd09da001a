#pragma once

#include "os/memory_file.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::os {

/// A run of another program, such as a compiler. The destructor ends the program and its children.
class Subprocess {
public:
    /// The first word is looked for in PATH. Throws std::system_error if it cannot be started.
    explicit Subprocess(std::vector<std::string> command);
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    ~Subprocess();

    /// Whether the program succeeded, or nothing while it runs. Does not wait.
    [[nodiscard]] std::optional<bool> poll();
    [[nodiscard]] bool wait();

    /// Everything that the program printed, to either stream.
    [[nodiscard]] const MemoryFile& output() const { return output_; }

private:
    struct Native;

    MemoryFile output_{""};
    std::unique_ptr<Native> native_;
};

} // namespace ledgehop::os
