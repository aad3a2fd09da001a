// What the standard library cannot do with files.
#pragma once

#include "os/handle.hpp"

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

namespace ledgehop::os {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

// Both open a file in binary mode, and child processes do not inherit it. On failure they return
// null and set errno.
[[nodiscard]] OpenFile open_to_read(const std::filesystem::path& file);
[[nodiscard]] OpenFile open_to_write(const std::filesystem::path& file);

/// Waits until what was written is on the disk. Returns false and sets errno if it may not be.
[[nodiscard]] bool sync_file(std::FILE* file);
/// Makes a rename survive a power cut. Not every file system can, so a failure is no error.
void sync_folder(const std::filesystem::path& folder);

/// Renames a file, replacing any that has the new name.
[[nodiscard]] std::error_code rename_over(const std::filesystem::path& from,
                                          const std::filesystem::path& to);

/// Whether this user may write to a file or in a folder. Sets errno if not.
[[nodiscard]] bool may_write(const std::filesystem::path& path);

// For the names of temporary files.
[[nodiscard]] std::int64_t process_id();
[[nodiscard]] bool is_running(std::int64_t process);

/// Keeps other copies of the game out of a folder. The system lifts the lock if this process dies.
class FolderLock {
public:
    explicit FolderLock(std::filesystem::path folder) : folder_{std::move(folder)} {}

    /// False only if another process holds the lock. A folder that cannot be locked needs no lock.
    [[nodiscard]] bool try_lock() const;

private:
    std::filesystem::path folder_;
    mutable Handle held_;
};

/// Differs once a file has been written or replaced. All zeros for a file that is not there.
struct FileStamp {
    std::uint64_t identity = 0; ///< Identifies the file itself, whatever its name.
    std::int64_t size = 0;
    std::int64_t changed_ns = 0;

    friend bool operator==(FileStamp, FileStamp) = default;
};

[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& file);

} // namespace ledgehop::os
