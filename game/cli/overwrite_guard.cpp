#include "cli/overwrite_guard.hpp"

#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"

#include <algorithm>

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    if (a.empty() || b.empty() || a == "-" || fs::is_character_file(a, ignored))
        return false;
    const auto resolve = [&](const fs::path& path) {
        return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    };
    return fs::equivalent(a, b, ignored) || resolve(a) == resolve(b);
}

} // namespace

void protect_inputs(const CommandOptions& options, std::vector<fs::path> more_inputs) {
    std::vector<fs::path> taken = std::move(more_inputs);
    const maps::LevelFiles files = options.level_files();
    taken.insert(taken.end(), {options.subject, options.tuning, options.replay, files.legend_path(),
                               files.pack_legend});
    taken.insert(taken.end(), files.pack_tunings.begin(), files.pack_tunings.end());
    if (const std::optional<files::ZippedPath> zipped = files::as_zipped(options.subject))
        taken.push_back(zipped->zip);
    for (const fs::path& output : {options.trace, options.record, options.output}) {
        if (std::ranges::any_of(taken,
                                [&](const fs::path& input) { return is_same_file(output, input); }))
            throw base::FileError{output, "",
                                  tr("this command uses that file already, and will not overwrite "
                                     "it; choose another name")};
        taken.push_back(output);
    }
}

void protect_libraries(const CommandOptions& options, const level::Catalog& catalog) {
    std::vector<fs::path> libraries;
    libraries.reserve(catalog.libraries.size());
    for (const level::LibraryInfo& library : catalog.libraries)
        libraries.emplace_back(library.path);
    protect_inputs(options, libraries);
}

void prepare_outputs(const CommandOptions& options) {
    for (const fs::path& output :
         {options.trace == "-" ? fs::path{} : options.trace, options.record, options.output}) {
        if (!output.empty())
            files::require_writable(output);
    }
}

} // namespace ledgehop::cli
