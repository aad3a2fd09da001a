#pragma once

#include "os/handle.hpp"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string_view>

namespace ledgehop::os {

/// A file that is in no folder, so nothing is left of it however the process ends.
class MemoryFile {
public:
    /// Throws std::system_error.
    explicit MemoryFile(std::string_view bytes);

    /// By which this process and its children can open it, while it lives.
    [[nodiscard]] std::filesystem::path path() const;
    /// Keeps it until the process ends, so that no other file comes to have its path.
    void abandon() { handle_.release(); }

private:
    Handle handle_;
};

/// The first bytes of a file, as memory that is shared with all who map them. Throws
/// std::system_error.
[[nodiscard]] std::shared_ptr<void> map_shared(const std::filesystem::path& file, std::size_t size);

} // namespace ledgehop::os
