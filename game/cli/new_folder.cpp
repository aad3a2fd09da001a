#include "cli/new_folder.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"

namespace ledgehop::cli {

namespace fs = std::filesystem;

NewFiles files_of_folder(const fs::path& folder) {
    NewFiles files;
    for (const fs::path& file : files::files_in(folder))
        files[file.filename().string()] = files::read_file(file);
    if (files.empty())
        throw base::FileError{folder, "", tr("is missing; install the game again")};
    return files;
}

std::string fill_in(std::string text, const std::map<std::string, std::string>& values) {
    for (const auto& [blank, value] : values)
        for (std::size_t at = text.find(blank); at != std::string::npos;
             at = text.find(blank, at + value.size()))
            text.replace(at, blank.size(), value);
    return text;
}

std::string name_of_folder(const fs::path& folder) {
    const fs::path whole = fs::absolute(folder).lexically_normal();
    return (whole.has_filename() ? whole : whole.parent_path()).filename().string();
}

} // namespace ledgehop::cli
