#include "check/pack_export.hpp"
#include "cli/commands.hpp"
#include "cli/report_printer.hpp"
#include "cli/setup.hpp"
#include "desktop/audio.hpp"
#include "host/worker/worker.hpp"

namespace ledgehop::cli {

int export_pack(const CommandOptions& options, const Results& results) {
    if (const std::optional<std::string> problem = check::archive_name_problem(options.output))
        throw UsageError{*problem};
    ReportPrinter printer{results};
    const host::Registry registry = open_registry(options);
    const host::ForkedWorkers forked;
    printer.print(
        check::export_pack(options.subject, options.output, registry, desktop::is_playable_tune));
    return printer.has_printed_errors() ? failure : success;
}

} // namespace ledgehop::cli
