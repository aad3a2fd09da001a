#include "host/loading/file_watch.hpp"

#include <utility>

namespace ledgehop::host {

bool FileWatch::poll() {
    const os::FileStamp now = os::stamp_of(file_);
    const bool settled = std::exchange(last_seen_, now) == now && now != os::FileStamp{};
    return settled && std::exchange(accepted_, now) != now;
}

} // namespace ledgehop::host
