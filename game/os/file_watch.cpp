#include "os/file_watch.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::os {

void FileWatch::add(const std::filesystem::path& file, FileStamp in_use) {
    if (std::ranges::find(files_, file, &WatchedFile::path) == files_.end())
        files_.push_back({file, in_use, in_use});
}

std::vector<std::filesystem::path> FileWatch::poll() {
    std::vector<std::filesystem::path> changed;
    for (WatchedFile& file : files_) {
        const FileStamp now = stamp_of(file.path);
        const bool has_settled = std::exchange(file.last_seen, now) == now &&
                                 (now != FileStamp{} || removal_ == Removal::reported);
        if (has_settled && std::exchange(file.in_use, now) != now)
            changed.push_back(file.path);
    }
    return changed;
}

bool FileWatch::is_stale() const {
    return std::ranges::any_of(
        files_, [](const WatchedFile& file) { return stamp_of(file.path) != file.in_use; });
}

} // namespace ledgehop::os
