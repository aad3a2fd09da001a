#include "host/channel.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <span>

namespace ledgehop::host {
namespace {

struct Header {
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

std::pair<Channel, Channel> Channel::connect() {
    std::array<int, 2> sockets{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()),
            "cannot connect to a worker");
    std::pair<Channel, Channel> ends;
    ends.first.socket_ = Handle{sockets[0]};
    ends.second.socket_ = Handle{sockets[1]};
    return ends;
}

void Channel::send(std::string_view bytes, Type type) const {
    const Header header{bytes.size(), static_cast<std::uint64_t>(type)};
    if (send_all(socket_.get(), std::as_bytes(std::span{&header, 1})))
        send_all(socket_.get(), std::as_bytes(std::span{bytes}));
}

std::optional<Channel::Message> Channel::receive() const {
    Header header;
    if (!receive_all(socket_.get(), std::as_writable_bytes(std::span{&header, 1})))
        return std::nullopt;
    Message message{static_cast<Type>(header.type), std::string(header.size, '\0')};
    if (!receive_all(socket_.get(), std::as_writable_bytes(std::span{message.bytes})))
        return std::nullopt;
    return message;
}

bool Channel::wait(std::chrono::milliseconds limit) const {
    pollfd request{socket_.get(), POLLIN, 0};
    return poll(&request, 1, static_cast<int>(limit.count())) > 0;
}

} // namespace ledgehop::host
