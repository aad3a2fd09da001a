#pragma once

#include "host/handle.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ledgehop::host {

/// One end of a connection between two processes, which carries whole messages.
class Channel {
public:
    enum class Type : std::uint8_t { data, done, fault, load_error, host_error };

    struct Message {
        Type type = Type::data;
        std::string bytes;
    };

    [[nodiscard]] static std::pair<Channel, Channel> connect();

    /// Does nothing if the other end is closed; `receive` will tell.
    void send(std::string_view bytes, Type type = Type::data) const;
    /// Blocks. Nothing if the other end has closed.
    [[nodiscard]] std::optional<Message> receive() const;
    /// Whether `receive` has something to return within that time.
    [[nodiscard]] bool wait(std::chrono::milliseconds limit) const;

    void close() { socket_ = {}; }

private:
    Handle socket_;
};

} // namespace ledgehop::host
