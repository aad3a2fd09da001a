// Commands that the user is told to type next, quoted for the shell.
#pragma once

#include <filesystem>
#include <string>

namespace ledgehop::cli {

/// The path of this program.
[[nodiscard]] std::string game_command();

/// Plays a map or a pack with --watch, and with that plugin's source if one is given.
[[nodiscard]] std::string watch_command(const std::filesystem::path& subject,
                                        const std::filesystem::path& plugin = {});

} // namespace ledgehop::cli
