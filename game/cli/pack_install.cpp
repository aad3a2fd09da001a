#include "base/messages.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "formats/packs/installed.hpp"
#include "formats/packs/translations.hpp"
#include "formats/text/zipped.hpp"
#include "os/folders.hpp"
#include "session/pack_plugins.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::cli {

int install_pack(const Options& options, const Results& results) {
    if (!formats::is_zip(options.subject))
        throw base::FileError{
            options.subject, "",
            tr("is no .zip file; 'ledgehop pack export' makes one of a pack's folder")};
    if (os::user_data_folder().empty())
        throw std::runtime_error{tr("there is no home folder to install the pack in")};
    const formats::Pack pack = formats::read_pack(options.subject);
    const session::PackPlugins found = session::plugins_for(open_registry(options), pack.place());
    // An update that cannot be played must not replace a version that can.
    base::Problems problems{pack.file()};
    for (const formats::PackStage& stage : pack.stages)
        if (!formats::is_file(pack.folder / stage.file))
            problems.error(base::quote(stage.file), tr("is not in the archive"));
    problems.throw_if_failed();
    if (const formats::Translations translations = formats::read_translations(pack.place());
        !translations.problems.empty())
        throw base::FileError{translations.problems};
    if (std::ranges::count(found.skipped, base::Severity::error, &base::Problem::severity) > 0)
        throw base::FileError{found.skipped};
    report(found.skipped);
    if (const std::string missing = pack.missing_kinds(found.plugins.catalog); !missing.empty())
        trace::warn(missing);
    else
        for (const formats::PackStage& stage : pack.stages)
            static_cast<void>(formats::load_level(pack.files_of(stage, {}), found.plugins.catalog));

    const formats::Installation done =
        formats::install_pack(pack, os::user_data_folder() / "packs");
    results.line(
        tr("Installed {} as {}. It is in stage select: go up to the title, and then left or right.",
           base::quote(pack.title), done.file.string()));
    if (!done.previous.empty())
        results.line(tr("It has the progress of the version that it replaces, which is kept as {}",
                        done.previous.string()));
    return success;
}

} // namespace ledgehop::cli
