#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace ledgehop::cli {

/// The bytes of each, by its name.
using NewFiles = std::map<std::string, std::string>;

/// Makes the folder if need be. Throws FileError, with nothing written, if it has any of the files.
void write_new_files(const std::filesystem::path& folder, const NewFiles& files);

} // namespace ledgehop::cli
