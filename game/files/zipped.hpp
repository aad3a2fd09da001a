// A path may lead into a zip as into a folder: caves.zip/one.csv. So every reader, message and
// recording works with a zipped pack as it is. `read_file` takes such a path too.
#pragma once

#include "files/zip.hpp"
#include "os/files.hpp"

#include <optional>

namespace ledgehop::files {

/// Whether the path is a file whose name ends in .zip.
[[nodiscard]] bool is_zip(const std::filesystem::path& path);

/// Throws FileError.
[[nodiscard]] std::shared_ptr<const Zip> open_zip(const std::filesystem::path& file);

struct ZippedPath {
    std::filesystem::path zip;
    std::string name;
};

/// Nothing if the path passes through no zip.
[[nodiscard]] std::optional<ZippedPath> as_zipped(const std::filesystem::path& path);

/// The stamp of the file itself, or of the zip that holds the file.
[[nodiscard]] os::FileStamp stamp_of_holder(const std::filesystem::path& path);

// The functions below look into zips, and throw FileError for a zip that cannot be opened.
[[nodiscard]] bool is_file(const std::filesystem::path& path);
/// Sorted, and without litter. Empty for a missing folder.
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);
[[nodiscard]] std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder);

} // namespace ledgehop::files
