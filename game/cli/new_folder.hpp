#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace ledgehop::cli {

/// Each file's bytes, by its name.
using NewFiles = std::map<std::string, std::string>;

/// Reads the files that lie directly in the folder. Throws FileError.
[[nodiscard]] NewFiles files_of_folder(const std::filesystem::path& folder);

/// Replaces each placeholder, such as "@name@", with its value.
[[nodiscard]] std::string fill_in(std::string text,
                                  const std::map<std::string, std::string>& values);

/// The last part of the path, even if the folder is given as "." or with a trailing slash.
[[nodiscard]] std::string name_of_folder(const std::filesystem::path& folder);

} // namespace ledgehop::cli
