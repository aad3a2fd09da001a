// A channel is a named pipe opened for overlapped calls, since no other pipe can wait with a
// timeout.
#include "os/channel.hpp"

#include "os/windows/win32.hpp"

#include <algorithm>
#include <optional>
#include <span>

namespace ledgehop::os {
namespace {

struct MessageHeader {
    std::uint64_t size = 0;
    std::uint64_t type = 0;
};

/// One call of ReadFile or WriteFile.
class Transfer {
public:
    explicit Transfer(const Handle& pipe) : pipe_{raw(pipe)} {
        thread_local const Handle done = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
        state_.hEvent = raw(done);
    }

    template <class Call, class Byte>
    void start(Call call, std::span<Byte> bytes) {
        const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U));
        has_started_ = call(pipe_, bytes.data(), count, nullptr, &state_) != 0 ||
                       GetLastError() == ERROR_IO_PENDING;
    }

    /// Cancels the call if it does not finish.
    bool ends_within(std::chrono::milliseconds limit) {
        if (!has_started_ ||
            WaitForSingleObject(state_.hEvent, static_cast<DWORD>(limit.count())) == WAIT_OBJECT_0)
            return true;
        CancelIoEx(pipe_, &state_);
        return finish().has_value();
    }

    /// The number of bytes, or nothing if the other end has closed.
    std::optional<std::size_t> finish() {
        DWORD count = 0;
        if (!has_started_ || GetOverlappedResult(pipe_, &state_, &count, TRUE) == 0)
            return std::nullopt;
        return count;
    }

private:
    HANDLE pipe_;
    OVERLAPPED state_{};
    bool has_started_ = false;
};

template <class Call, class Byte, std::size_t Size>
bool transfer_all(Call call, const Handle& pipe, std::span<Byte, Size> all) {
    for (std::span<Byte> bytes = all; !bytes.empty();) {
        Transfer transfer{pipe};
        transfer.start(call, bytes);
        const std::optional<std::size_t> count = transfer.finish();
        if (!count)
            return false;
        bytes = bytes.subspan(*count);
    }
    return true;
}

} // namespace

HANDLE pipe_to_parent() {
    static const HANDLE pipe = [] {
        HANDLE copy = nullptr;
        DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_INPUT_HANDLE), GetCurrentProcess(),
                        &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
        return copy;
    }();
    return pipe;
}

Channel Channel::to_parent() {
    return Channel{own(pipe_to_parent())};
}

void Channel::send(std::string_view bytes, std::uint8_t type) const {
    const MessageHeader header{bytes.size(), type};
    if (transfer_all(WriteFile, end_, std::as_bytes(std::span{&header, 1})))
        transfer_all(WriteFile, end_, std::as_bytes(std::span{bytes}));
}

std::optional<Channel::Packet> Channel::receive() const {
    MessageHeader header;
    if (!transfer_all(ReadFile, end_, std::as_writable_bytes(std::span{&header, 1})))
        return std::nullopt;
    Packet message{static_cast<std::uint8_t>(header.type), std::string(header.size, '\0')};
    if (!transfer_all(ReadFile, end_, std::as_writable_bytes(std::span{message.bytes})))
        return std::nullopt;
    return message;
}

bool Channel::wait(std::chrono::milliseconds limit) const {
    // A read of no bytes ends when there are some to read.
    std::byte unused{};
    Transfer probe{end_};
    probe.start(ReadFile, std::span{&unused, 0});
    return probe.ends_within(limit);
}

} // namespace ledgehop::os
