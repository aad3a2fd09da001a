#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/new_folder.hpp"
#include "formats/text/files.hpp"
#include "host/folders.hpp"
#include "os/console.hpp"

namespace ledgehop::cli {

int new_map(const Options& options, const Results& results) {
    NewFiles files;
    for (const std::filesystem::directory_entry& starter :
         std::filesystem::directory_iterator{host::game_data_folder() / "maps/tiled"})
        files[starter.path().filename().string()] = formats::read_file(starter.path());
    write_new_files(options.subject, files);

    results.line(tr("Made a map to open in Tiled. To play it as you edit:") + "\n\n  " +
                 os::for_shell(host::game_root() / "bin/ledgehop") + " play " +
                 os::for_shell(options.subject / "example.tmx") + " --watch");
    return success;
}

} // namespace ledgehop::cli
