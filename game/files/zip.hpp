// A zip is read where it lies, and never unpacked to the disk. All of this throws FileError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct zip;

namespace ledgehop::files {

inline constexpr std::size_t most_zip_entries = 4096;
inline constexpr std::uint64_t most_unzipped_bytes = std::uint64_t{256} << 20U;

/// Whether the file is hidden, or was left by a file manager or an archiver.
[[nodiscard]] bool is_litter(const std::filesystem::path& name);

/// The files of a zip, by their names from the folder that has its pack.toml.
class Zip {
public:
    /// Refuses a name that leads outside, a link, and sizes past the limits. `file` is for
    /// messages.
    Zip(std::string bytes, std::filesystem::path file);
    Zip(const Zip&) = delete;
    Zip& operator=(const Zip&) = delete;

    /// In UTF-8 with /, sorted, and without litter.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

    // As on Windows and macOS, a name need not match in letter case, or in how accents are stored.
    [[nodiscard]] bool has(const std::string& name) const { return find(name) != nullptr; }
    [[nodiscard]] std::vector<std::filesystem::path> names_in(const std::string& folder) const;
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    struct StoredFile {
        std::uint64_t index = 0;
        std::uint64_t size = 0;
    };
    struct Listed;

    [[nodiscard]] std::vector<Listed> list() const;
    [[nodiscard]] Listed look_at(std::uint64_t index) const;
    [[nodiscard]] const StoredFile* find(const std::string& name) const;

    std::string bytes_;
    std::filesystem::path file_;
    std::shared_ptr<zip> archive_;
    std::vector<std::string> names_;
    std::map<std::string, StoredFile> exact_;
    std::map<std::string, StoredFile> loose_;
};

/// The bytes of a zip of these files. The same files give the same bytes.
[[nodiscard]] std::string make_zip(const std::map<std::string, std::string>& files);

} // namespace ledgehop::files
