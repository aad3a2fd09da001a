// Whole files in and out. All of these throw FileError.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ledgehop::formats {

[[nodiscard]] std::string read_file(const std::filesystem::path& path);

/// Writes a temporary file beside `path`, syncs it and renames it, so that `path` is replaced
/// whole or not at all.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// With its dot and in lower case: ".csv".
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

} // namespace ledgehop::formats
