// In a browser a child process is a Web Worker. Neither side can block, so a child gets only the
// one message that starts it, and its parent must poll.
#include "os/child_process.hpp"
#include "os/posix/posix.hpp"
#include "os/web/page.hpp"

#include <fcntl.h>

#include <map>

namespace ledgehop::os {
namespace {

/// Each port has `post`, `close` and an `inbox`: see site/main.js and worker.js.
std::map<std::intptr_t, val>& ports() {
    static std::map<std::intptr_t, val> by_handle;
    return by_handle;
}

/// The handle is a file's, which serves as a number that no other channel has.
Handle handle_for(val port) {
    Handle handle{open("/dev/null", O_RDONLY)};
    ports().insert_or_assign(handle.native(), std::move(port));
    return handle;
}

} // namespace

Channel Channel::to_parent() {
    return Channel{handle_for(page()["parent"])};
}

void Channel::send(std::string_view bytes, std::uint8_t type) const {
    ports().at(end_.native()).call<void>("post", copy_of(bytes), type);
}

std::optional<Channel::Packet> Channel::receive() const {
    const val message = ports().at(end_.native())["inbox"].call<val>("shift");
    if (!message.as<bool>())
        return std::nullopt;
    return Packet{message["type"].as<std::uint8_t>(), message["bytes"].as<std::string>()};
}

bool Channel::wait(std::chrono::milliseconds /*limit*/) const {
    return ports().at(end_.native())["inbox"]["length"].as<int>() > 0;
}

struct ChildProcess::Native {
    val port;
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): as the header has it.
ChildProcess::ChildProcess(std::vector<std::string> arguments)
    : native_{std::make_unique<Native>(Native{page().call<val>(
          "startWorker", val::array(arguments), std::string{memory_files_folder})})} {
    channel_ = Channel{handle_for(native_->port)};
}

ChildProcess::ChildProcess(std::vector<std::string> arguments, void (* /*main*/)())
    : ChildProcess{std::move(arguments)} {}

ChildProcess::~ChildProcess() {
    stop();
}

int ChildProcess::stop() {
    native_->port.call<void>("close");
    return 0;
}

// A page can learn none of these three about a worker.
// NOLINTBEGIN(readability-convert-member-functions-to-static)
std::chrono::nanoseconds ChildProcess::processor_time() const {
    return {};
}

bool ChildProcess::is_asleep() const {
    return false;
}

std::int64_t ChildProcess::memory() const {
    return 0;
}
// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace ledgehop::os
