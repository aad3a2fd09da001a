#include "base/messages.hpp"
#include "base/wording.hpp"
#include "check/pack_check.hpp"
#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "files/zipped.hpp"
#include "os/folders.hpp"
#include "packs/installed.hpp"
#include "saves/profile.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::cli {

int install_pack(const CommandOptions& options, const Results& results) {
    if (!files::is_zip(options.subject))
        throw base::FileError{
            options.subject, "",
            tr("is not a .zip file; 'ledgehop pack export' makes a zip from a pack's folder")};
    if (os::user_data_folder().empty())
        throw std::runtime_error{tr("there is no home folder to install the pack in")};
    const packs::Pack pack = packs::read_pack(options.subject);
    report(check::require_installable(pack, open_registry(options)));

    saves::Profile profile{{}, os::user_data_folder()};
    const packs::Installation done = profile.install(
        pack, options.replaces ? packs::Replace::same_title_or_name : packs::Replace::same_pack);
    for (const std::string& problem : profile.take_problems())
        trace::warn(problem);
    results.line(tr("Installed {} as {}. To find it in stage select, move up to the pack's title "
                    "and press left or right.",
                    base::quote(pack.title), done.file.string()));
    if (done.earlier && !done.previous.empty())
        results.line(
            tr("It replaces {}, and your progress carries over. The old version is kept as {}",
               base::quote(done.earlier->title), done.previous.string()));
    else if (done.earlier && done.earlier->folder != done.file)
        results.line(tr("It shares its progress with the folder {}, which was left as it is",
                        done.earlier->folder.string()));
    return success;
}

} // namespace ledgehop::cli
