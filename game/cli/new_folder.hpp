#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace ledgehop::cli {

/// The bytes of each, by its name.
using NewFiles = std::map<std::string, std::string>;

/// Those that lie directly in it. Throws FileError.
[[nodiscard]] NewFiles files_of_folder(const std::filesystem::path& folder);

/// With each blank, such as "@name@", replaced by its value.
[[nodiscard]] std::string fill_in(std::string text,
                                  const std::map<std::string, std::string>& values);

/// Its last part, even if it is given as "." or with a slash at its end.
[[nodiscard]] std::string name_of_folder(const std::filesystem::path& folder);

/// Makes the folder if need be. Throws FileError, with nothing written, if it has any of the files.
void write_new_files(const std::filesystem::path& folder, const NewFiles& files);

} // namespace ledgehop::cli
