#include "base/messages.hpp"
#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "files/zipped.hpp"
#include "os/folders.hpp"
#include "packs/installed.hpp"
#include "packs/translations.hpp"
#include "saves/profile.hpp"
#include "session/pack_plugins.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::cli {

int install_pack(const Options& options, const Results& results) {
    if (!files::is_zip(options.subject))
        throw base::FileError{
            options.subject, "",
            tr("is no .zip file; 'ledgehop pack export' makes one of a pack's folder")};
    if (os::user_data_folder().empty())
        throw std::runtime_error{tr("there is no home folder to install the pack in")};
    const packs::Pack pack = packs::read_pack(options.subject);
    const session::PackPlugins found = session::plugins_for(open_registry(options), pack.place());
    // An update that cannot be played must not replace a version that can.
    base::Problems problems{pack.file()};
    for (const packs::PackStage& stage : pack.stages)
        if (!files::is_file(pack.path_of(stage.file)))
            problems.error(base::quote(stage.file), tr("is not in the archive"));
    problems.throw_if_failed();
    if (const packs::Translations translations = packs::read_translations(pack.place());
        !translations.problems.empty())
        throw base::FileError{translations.problems};
    if (std::ranges::count(found.skipped, base::Severity::error, &base::Problem::severity) > 0)
        throw base::FileError{found.skipped};
    report(pack.warnings);
    report(found.skipped);
    if (const std::string missing = pack.missing_kinds(found.plugins.catalog); !missing.empty())
        trace::warn(missing);
    else
        for (const packs::PackStage& stage : pack.stages)
            static_cast<void>(maps::load_level(pack.files_of(stage, {}), found.plugins.catalog));

    saves::Profile profile{{}, os::user_data_folder()};
    const packs::Installation done = profile.install(
        pack, options.replaces ? packs::Replace::same_title_or_name : packs::Replace::same_pack);
    for (const std::string& problem : profile.take_problems())
        trace::warn(problem);
    results.line(
        tr("Installed {} as {}. It is in stage select: go up to the title, and then left or right.",
           base::quote(pack.title), done.file.string()));
    if (done.earlier && !done.previous.empty())
        results.line(tr("It replaces {} and has its progress. That version is kept as {}",
                        base::quote(done.earlier->title), done.previous.string()));
    else if (done.earlier && done.earlier->folder != done.file)
        results.line(tr("It shares its progress with the folder {}, which was left as it is",
                        done.earlier->folder.string()));
    return success;
}

} // namespace ledgehop::cli
