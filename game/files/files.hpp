// Whole files in and out. All of these throw FileError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace ledgehop::files {

[[nodiscard]] std::string read_file(const std::filesystem::path& path);
/// Throws if a file of that size is too large to read.
void check_file_size(std::uintmax_t size, const std::filesystem::path& path);

/// Writes a temporary file beside `path`, syncs it and renames it, so that `path` is replaced
/// whole or not at all. It also removes that folder's leftovers.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws unless the file could be written now: its folder is there, and it is not write-protected.
void require_writable(const std::filesystem::path& path);

/// Makes a folder and those above it, unless it is there already.
void make_folder(const std::filesystem::path& folder);

/// Writes each file's bytes under its name, and makes the folders that it needs. Writes nothing if
/// any of the files is there already.
void write_new_files(const std::filesystem::path& folder,
                     const std::map<std::string, std::string>& files);

/// Removes the temporary files that killed copies of the game have left in a folder. Never throws.
void remove_leftovers(const std::filesystem::path& folder);

/// Compares the paths as text, without following links.
[[nodiscard]] bool is_within(const std::filesystem::path& path,
                             const std::filesystem::path& folder);

/// With its dot and in lower case: ".csv".
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

} // namespace ledgehop::files
