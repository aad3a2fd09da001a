#pragma once

#include "os/handle.hpp"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string_view>

namespace ledgehop::os {

/// A file that only this process and its children know of. The file vanishes however the process
/// ends; on Windows, at the latest when the game next starts.
class MemoryFile {
public:
    /// Throws std::system_error.
    explicit MemoryFile(std::string_view bytes);
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile();

    /// This process and its children can open the file by this path while the file exists.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Keeps the file until the process ends, so that no other file gets its path.
    void abandon() { handle_.release(); }

private:
    Handle handle_; ///< Set on systems where an open handle keeps the file alive.
    std::filesystem::path path_;
};

/// The first bytes of a file, as memory that is shared with all who map them. Throws
/// std::system_error.
[[nodiscard]] std::shared_ptr<void> map_shared(const std::filesystem::path& file, std::size_t size);

} // namespace ledgehop::os
