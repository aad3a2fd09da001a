#include "base/messages.hpp"
#include "check/pack_check.hpp"
#include "cli/commands.hpp"
#include "cli/report_printer.hpp"
#include "cli/setup.hpp"
#include "cli/shell_commands.hpp"
#include "desktop/audio.hpp"
#include "files/files.hpp"
#include "importer/importer.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::cli {

int import_map(const CommandOptions& options, const Results& results) {
    namespace fs = std::filesystem;
    const fs::path& folder = options.new_folder;
    if (std::error_code ignored;
        fs::exists(fs::symlink_status(folder, ignored)) &&
        !(fs::is_directory(folder, ignored) && fs::is_empty(folder, ignored)))
        throw base::FileError{folder, "", tr("is not an empty folder, so nothing was written")};
    if (packs::names_a_pack(options.subject))
        throw base::FileError{options.subject, "",
                              tr("is a folder or a pack, but this command takes one map")};

    const host::Registry registry = open_registry(options);
    const maps::LevelFiles source = options.level_files();
    const importer::ImportResult made =
        importer::import_map(source, with_pack(registry, source.pack).catalog);
    files::write_new_files(folder, made.files);
    for (const base::Problem& line : made.lines())
        results.line(line.message);
    for (const std::string& warning : made.warnings)
        trace::warn(warning);

    results.line("");
    ReportPrinter printer{results};
    printer.print(check::pack({folder, {}, {}}, registry, desktop::is_playable_tune));
    if (printer.has_printed_errors())
        throw std::runtime_error{
            tr("the pack in {} was written, but has errors to correct", folder.string())};
    results.line("\n" + tr("To play it as you correct its legend:") + "\n\n  " +
                 watch_command(folder));
    return success;
}

} // namespace ledgehop::cli
