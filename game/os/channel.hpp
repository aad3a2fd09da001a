#pragma once

#include "os/handle.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::os {

/// One end of the connection between a process and its child, which carries whole messages.
class Channel {
public:
    struct Packet {
        std::uint8_t type = 0;
        std::string bytes;
    };

    Channel() = default;
    explicit Channel(Handle end) : end_{std::move(end)} {}
    /// For a process that a `ChildProcess` started. Call this at most once.
    [[nodiscard]] static Channel to_parent();

    /// Does nothing if the other end is closed; `receive` will tell.
    void send(std::string_view bytes, std::uint8_t type = 0) const;
    /// Blocks. Nothing if the other end has closed.
    [[nodiscard]] std::optional<Packet> receive() const;
    /// Whether `receive` has something to return within that time.
    [[nodiscard]] bool wait(std::chrono::milliseconds limit) const;

private:
    Handle end_;
};

} // namespace ledgehop::os
