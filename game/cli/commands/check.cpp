#include "check/pack_check.hpp"
#include "cli/commands.hpp"
#include "cli/report_printer.hpp"
#include "cli/setup.hpp"
#include "desktop/audio.hpp"
#include "host/worker/worker.hpp"

namespace ledgehop::cli {

int check(const CommandOptions& options, const Results& results) {
    const host::Registry registry = open_registry(options);
    const host::ForkedWorkers forked;
    ReportPrinter printer{results};
    maps::LevelFiles files = options.level_files();
    for (const std::filesystem::path& subject : options.subjects) {
        files.map = subject;
        printer.print(packs::names_a_pack(subject)
                          ? check::pack(files, registry, desktop::is_playable_tune)
                          : check::map(files, registry, desktop::is_playable_tune));
    }
    return printer.has_printed_errors() ? failure : success;
}

} // namespace ledgehop::cli
