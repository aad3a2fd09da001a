#include "check/pack_publish.hpp"
#include "cli/commands.hpp"
#include "cli/report_printer.hpp"
#include "cli/setup.hpp"
#include "desktop/audio.hpp"
#include "host/folders.hpp"
#include "host/worker/worker.hpp"

namespace ledgehop::cli {

int publish_pack(const CommandOptions& options, const Results& results) {
    ReportPrinter printer{results};
    const host::Registry registry = open_registry(options);
    const host::ForkedWorkers forked;
    printer.print(check::publish_pack(options.subject, options.new_folder, host::web_site_folder(),
                                      registry, desktop::is_playable_tune));
    return printer.has_printed_errors() ? failure : success;
}

} // namespace ledgehop::cli
