#pragma once

#include "host/loading/library.hpp"
#include "os/memory_file.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>

namespace ledgehop::host {

/// One version of a library. Its bytes are copied aside, because a build that writes over a loaded
/// library crashes whoever has loaded it. The copy lives in memory, so nothing is left behind.
class LibraryFile {
public:
    enum class Source : std::uint8_t {
        copy,
        original, ///< Where debuggers and profilers look, unless its symbols must be changed.
        parent,   ///< A worker loads the copy that its parent has made and checked.
    };

    /// Loads no code. Throws LoadError.
    LibraryFile(std::filesystem::path path, Source source);
    LibraryFile(const LibraryFile&) = delete;
    LibraryFile& operator=(const LibraryFile&) = delete;
    ~LibraryFile();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

    /// Where its code is loaded from, by this process or a worker.
    [[nodiscard]] std::filesystem::path code_path() const { return copy_ ? copy_->path() : path_; }

    /// Loads the code into the calling process, the first time. Throws LoadError.
    [[nodiscard]] const Library& load() const;

private:
    std::filesystem::path path_;
    std::uint64_t fingerprint_ = 0;
    std::optional<os::MemoryFile> copy_;
    mutable std::optional<Library> loaded_;
};

} // namespace ledgehop::host
