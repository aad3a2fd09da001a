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
    /// Does not wait for it to get going. Throws std::system_error. `shortcut` is where those
    /// arguments lead, and never returns. Given that, a system that can copy this process as it
    /// stands calls it in the copy, and saves loading the program again.
    explicit ChildProcess(std::vector<std::string> arguments, void (*shortcut)() = nullptr);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    [[nodiscard]] const Channel& channel() const { return channel_; }

    [[nodiscard]] std::chrono::nanoseconds processor_time() const;
    /// Waiting for something other than a processor or a debugger.
    [[nodiscard]] bool is_asleep() const;
    /// The size of its address space in bytes.
    [[nodiscard]] std::int64_t memory() const;

    /// Kills it, unless it has ended. Returns the system's status, for `ending_of`.
    int stop();

private:
    struct Native;

    Channel channel_;
    std::unique_ptr<Native> native_;
};

} // namespace ledgehop::os
