#pragma once

#include "os/handle.hpp"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string_view>

namespace ledgehop::os {

/// A file that only this process and its children know of. Nothing is left of it, however the
/// process ends; on Windows, once the game has been started again.
class MemoryFile {
public:
    /// Throws std::system_error.
    explicit MemoryFile(std::string_view bytes);
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile();

    /// By which this process and its children can open it, while it lives.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Keeps it until the process ends, so that no other file comes to have its path.
    void abandon() { handle_.release(); }

private:
    Handle handle_; ///< Where that is what keeps it.
    std::filesystem::path path_;
};

/// The first bytes of a file, as memory that is shared with all who map them. Throws
/// std::system_error.
[[nodiscard]] std::shared_ptr<void> map_shared(const std::filesystem::path& file, std::size_t size);

} // namespace ledgehop::os
