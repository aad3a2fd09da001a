#pragma once

#include "os/channel.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace ledgehop::os {

/// A fresh copy of the very program that is running, even if its file has been replaced since.
class ChildProcess {
public:
    /// Starts the child without waiting for it. Throws std::system_error.
    explicit ChildProcess(std::vector<std::string> arguments);
    /// Forks this process instead, which is several times quicker, if the system can and there is
    /// no other thread. The child then runs `main`, which must not return, and is not a fresh copy:
    /// it has this process's memory and addresses.
    ChildProcess(std::vector<std::string> arguments, void (*main)());
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    [[nodiscard]] const Channel& channel() const { return channel_; }

    [[nodiscard]] std::chrono::nanoseconds processor_time() const;
    /// Whether the child is waiting for something other than a processor or a debugger.
    [[nodiscard]] bool is_asleep() const;
    /// The size of the child's address space in bytes.
    [[nodiscard]] std::int64_t memory() const;

    /// Kills the child, unless it has ended. Returns the system's status, for `ending_of`.
    int stop();

private:
    struct Native;

    Channel channel_;
    std::unique_ptr<Native> native_;
};

} // namespace ledgehop::os
