#pragma once

#include <cstdint>
#include <filesystem>

namespace ledgehop::host {

/// Differs once a file has been written or replaced. All zeros for a file that is not there.
struct FileStamp {
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t changed_ns = 0;

    friend bool operator==(FileStamp, FileStamp) = default;
};

[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& file);

/// Notices that a file has changed, once it has stopped changing.
class FileWatch {
public:
    /// Takes `accepted` as the version that is already in use.
    FileWatch(std::filesystem::path file, FileStamp accepted)
        : file_{std::move(file)}, accepted_{accepted}, last_seen_{accepted} {}

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// True once for each change: on the first poll that finds the file as the one before did. A
    /// missing file is no change, since editors and linkers remove a file to replace it.
    bool poll();

private:
    std::filesystem::path file_;
    FileStamp accepted_;
    FileStamp last_seen_;
};

} // namespace ledgehop::host
