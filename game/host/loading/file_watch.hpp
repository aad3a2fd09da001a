#pragma once

#include "os/files.hpp"

#include <filesystem>

namespace ledgehop::host {

/// Notices that a file has changed, once it has stopped changing.
class FileWatch {
public:
    /// Takes `accepted` as the version that is already in use.
    FileWatch(std::filesystem::path file, os::FileStamp accepted)
        : file_{std::move(file)}, accepted_{accepted}, last_seen_{accepted} {}

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// True once for each change: on the first poll that finds the file unchanged since the
    /// previous poll. A missing file is no change, since editors and linkers remove a file to
    /// replace it.
    bool poll();

private:
    std::filesystem::path file_;
    os::FileStamp accepted_;
    os::FileStamp last_seen_;
};

} // namespace ledgehop::host
