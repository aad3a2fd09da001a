#include "cli/checker.hpp"
#include "cli/commands.hpp"
#include "cli/setup.hpp"

namespace ledgehop::cli {

int check(const Options& options, const Results& results) {
    const host::Registry registry = open_registry(options);
    Checker checker{registry, results};
    maps::LevelFiles files = options.level_files();
    for (const std::filesystem::path& subject : options.subjects) {
        files.map = subject;
        checker.check(files);
    }
    return checker.found_errors() ? failure : success;
}

} // namespace ledgehop::cli
