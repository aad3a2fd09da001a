#pragma once

#include "os/files.hpp"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace ledgehop::os {

/// Notices that files have changed, once they have stopped changing.
class FileWatch {
public:
    /// Editors and linkers remove a file to replace it, so most callers wait for its return.
    enum class Removal : std::uint8_t { ignored, reported };

    explicit FileWatch(Removal removal = Removal::ignored) : removal_{removal} {}

    /// Watches a file, unless it is watched already. `in_use` is the version that the caller has.
    void add(const std::filesystem::path& file, FileStamp in_use);
    void add(const std::filesystem::path& file) { add(file, stamp_of(file)); }

    /// Returns each changed file once: on the first poll that finds it as the previous poll did.
    [[nodiscard]] std::vector<std::filesystem::path> poll();
    /// Whether any file differs from the version in use, even if it may still be changing.
    [[nodiscard]] bool is_stale() const;

private:
    struct WatchedFile {
        std::filesystem::path path;
        FileStamp in_use;
        FileStamp last_seen;
    };

    Removal removal_;
    std::vector<WatchedFile> files_;
};

} // namespace ledgehop::os
