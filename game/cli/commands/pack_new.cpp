#include "base/messages.hpp"
#include "base/utf8.hpp"
#include "cli/commands.hpp"
#include "cli/new_folder.hpp"
#include "cli/shell_commands.hpp"
#include "files/files.hpp"
#include "files/toml_string.hpp"
#include "host/folders.hpp"
#include "packs/identity.hpp"

namespace ledgehop::cli {

int new_pack(const CommandOptions& options, const Results& results) {
    NewFiles files = files_of_folder(host::game_data_folder() / "template/pack");
    const std::string title = files::toml_string(base::valid_utf8(name_of_folder(options.subject)));
    files["pack.toml"] =
        fill_in(files.at("pack.toml"), {{"@id@", packs::new_pack_id()}, {"\"@title@\"", title}});
    files::write_new_files(options.subject, files);

    results.line(tr("Made a pack of two stages. To play it as you edit:") + "\n\n  " +
                 watch_command(options.subject));
    return success;
}

} // namespace ledgehop::cli
