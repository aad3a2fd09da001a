#include "os/files.hpp"

#include "os/posix/posix.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ledgehop::os {
namespace {

Handle open_folder(const std::filesystem::path& folder) {
    return Handle{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
}

} // namespace

OpenFile open_to_read(const std::filesystem::path& file) {
    return OpenFile{std::fopen(file.c_str(), "rbe")};
}

OpenFile open_to_write(const std::filesystem::path& file) {
    return OpenFile{std::fopen(file.c_str(), "wbe")};
}

bool sync_file(std::FILE* file) {
    // A pipe or a terminal cannot be synced, and need not be.
    return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}

void sync_folder(const std::filesystem::path& folder) {
    fsync(descriptor_of(open_folder(folder)));
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

bool may_write(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

std::int64_t process_id() {
    return getpid();
}

bool is_running(std::int64_t process) {
    return kill(static_cast<pid_t>(process), 0) == 0 || errno == EPERM;
}

bool FolderLock::try_lock() const {
    if (descriptor_of(held_) < 0)
        held_ = open_folder(folder_);
    return flock(descriptor_of(held_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FileStamp stamp_of(const std::filesystem::path& file) {
    struct stat status {};
    if (stat(file.c_str(), &status) != 0)
        return {};
    // The change time, unlike the modification time, moves even when `cp -p` restores a file.
    return {status.st_ino, status.st_size,
            status.st_ctim.tv_sec * std::int64_t{1'000'000'000} + status.st_ctim.tv_nsec};
}

} // namespace ledgehop::os
