#include "cli/shell_commands.hpp"

#include "host/folders.hpp"
#include "os/console.hpp"

namespace ledgehop::cli {

std::string game_command() {
    return os::for_shell(host::game_root() / "bin/ledgehop");
}

std::string watch_command(const std::filesystem::path& subject,
                          const std::filesystem::path& plugin) {
    return game_command() + " play " + os::for_shell(subject) +
           (plugin.empty() ? "" : " --plugins " + os::for_shell(plugin)) + " --watch";
}

} // namespace ledgehop::cli
