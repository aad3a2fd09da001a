#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/new_folder.hpp"
#include "cli/shell_commands.hpp"
#include "files/files.hpp"
#include "host/folders.hpp"

namespace ledgehop::cli {

int new_map(const CommandOptions& options, const Results& results) {
    NewFiles starter = files_of_folder(host::game_data_folder() / "maps/tiled");
    starter["example.legend.toml"] = "map.tall_flags = true\n";
    files::write_new_files(options.subject, starter);
    results.line(tr("Made a map to open in Tiled. To play it as you edit:") + "\n\n  " +
                 watch_command(options.subject / "example.tmx"));
    return success;
}

} // namespace ledgehop::cli
