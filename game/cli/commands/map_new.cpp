#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/new_folder.hpp"
#include "host/folders.hpp"
#include "os/console.hpp"

namespace ledgehop::cli {

int new_map(const CommandOptions& options, const Results& results) {
    write_new_files(options.subject, files_of_folder(host::game_data_folder() / "maps/tiled"));
    results.line(tr("Made a map to open in Tiled. To play it as you edit:") + "\n\n  " +
                 os::for_shell(host::game_root() / "bin/ledgehop") + " play " +
                 os::for_shell(options.subject / "example.tmx") + " --watch");
    return success;
}

} // namespace ledgehop::cli
