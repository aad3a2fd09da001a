#pragma once

#include "host/loading/library.hpp"
#include "os/memory_file.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace ledgehop::host {

/// Reads a plugin, or a source or asset of a plugin. Throws LoadError.
[[nodiscard]] std::string read_plugin_file(const std::filesystem::path& path);

/// One version of a library. Its bytes are copied aside, because a build that writes over a loaded
/// library crashes whoever has loaded it. The copy lives in memory, so nothing is left behind.
class LibraryFile {
public:
    enum class LoadFrom : std::uint8_t {
        copy,
        /// Loads the file in place, for debuggers and profilers, unless its symbols must be
        /// changed.
        original,
    };

    /// What this process or a worker needs to load the code.
    struct CodeFormat {
        std::string path;
        bool is_module = false;

        template <class Archive>
        void serialize(Archive& archive) {
            archive(path, is_module);
        }
    };

    // No constructor loads code. Each may throw LoadError.
    LibraryFile(const std::filesystem::path& path, LoadFrom source);
    /// For bytes that were built from `path`, or unpacked from it.
    LibraryFile(std::filesystem::path path, std::string bytes, LoadFrom source = LoadFrom::copy);
    /// For a worker, which loads what its parent has copied and checked.
    explicit LibraryFile(const CodeFormat& code) : path_{code.path}, is_module_{code.is_module} {}

    LibraryFile(const LibraryFile&) = delete;
    LibraryFile& operator=(const LibraryFile&) = delete;
    ~LibraryFile();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }
    [[nodiscard]] CodeFormat code() const {
        return {(copy_ ? copy_->path() : path_).string(), is_module_};
    }

    /// Loads the code into the calling process, the first time. Throws LoadError.
    [[nodiscard]] Library& load() const;

private:
    std::filesystem::path path_;
    bool is_module_ = false;
    std::uint64_t fingerprint_ = 0;
    std::optional<os::MemoryFile> copy_;
    mutable std::unique_ptr<Library> loaded_;
};

} // namespace ledgehop::host
