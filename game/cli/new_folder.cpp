#include "cli/new_folder.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "formats/text/files.hpp"

namespace ledgehop::cli {

namespace fs = std::filesystem;

void write_new_files(const fs::path& folder, const NewFiles& files) {
    base::Problems problems{folder};
    std::error_code error;
    for (const auto& [file, bytes] : files)
        if (fs::exists(fs::symlink_status(folder / file, error)))
            problems.error(file, tr("exists already, so nothing was written"));
    problems.throw_if_failed();
    fs::create_directories(folder, error);
    if (error)
        problems.fail("", tr("cannot be made: {}", error.message()));
    for (const auto& [file, bytes] : files)
        formats::replace_file(folder / file, bytes);
}

} // namespace ledgehop::cli
