#include "os/channel.hpp"

#include "os/posix/posix.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

#include <span>

namespace ledgehop::os {
namespace {

struct MessageHeader {
    std::uint64_t size = 0;
    std::uint64_t type = 0;
};

bool send_all(int socket, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        bytes = bytes.subspan(count < 0 ? 0 : static_cast<std::size_t>(count));
    }
    return true;
}

bool receive_all(int socket, std::span<std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = recv(socket, bytes.data(), bytes.size(), MSG_WAITALL);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        bytes = bytes.subspan(count < 0 ? 0 : static_cast<std::size_t>(count));
    }
    return true;
}

} // namespace

Channel Channel::to_parent() {
    fcntl(parent_channel_descriptor, F_SETFD, FD_CLOEXEC);
    return Channel{Handle{parent_channel_descriptor}};
}

void Channel::send(std::string_view bytes, std::uint8_t type) const {
    const MessageHeader header{bytes.size(), type};
    if (send_all(descriptor_of(end_), std::as_bytes(std::span{&header, 1})))
        send_all(descriptor_of(end_), std::as_bytes(std::span{bytes}));
}

std::optional<Channel::Packet> Channel::receive() const {
    MessageHeader header;
    if (!receive_all(descriptor_of(end_), std::as_writable_bytes(std::span{&header, 1})))
        return std::nullopt;
    Packet message{static_cast<std::uint8_t>(header.type), std::string(header.size, '\0')};
    if (!receive_all(descriptor_of(end_), std::as_writable_bytes(std::span{message.bytes})))
        return std::nullopt;
    return message;
}

bool Channel::wait(std::chrono::milliseconds limit) const {
    pollfd request{descriptor_of(end_), POLLIN, 0};
    return poll(&request, 1, static_cast<int>(limit.count())) > 0;
}

} // namespace ledgehop::os
