#include "host/file_stamp.hpp"

#include <sys/stat.h>

#include <utility>

namespace ledgehop::host {

FileStamp stamp_of(const std::filesystem::path& file) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0)
        return {};
    // Unlike the modification time, this one moves even when `cp -p` restores an older file.
    return {status.st_ino, status.st_size,
            status.st_ctim.tv_sec * std::int64_t{1'000'000'000} + status.st_ctim.tv_nsec};
}

bool FileWatch::poll() {
    const FileStamp now = stamp_of(file_);
    const bool settled = std::exchange(last_seen_, now) == now && now != FileStamp{};
    return settled && std::exchange(accepted_, now) != now;
}

} // namespace ledgehop::host
