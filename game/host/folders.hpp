// Where the game's files and the user's files are.
#pragma once

#include <filesystem>
#include <vector>

namespace ledgehop::host {

/// The folder above the running program's bin/. A build tree and an installed tree are laid out
/// alike, and either may be moved.
[[nodiscard]] std::filesystem::path game_root();
/// Holds assets/, maps/ and template/.
[[nodiscard]] std::filesystem::path game_data_folder();
[[nodiscard]] std::filesystem::path game_assets_folder();
/// The game as built for a browser. Not every copy of the game has it.
[[nodiscard]] std::filesystem::path web_site_folder();
// The two packs that come with the game.
[[nodiscard]] std::filesystem::path adventure_folder();
[[nodiscard]] std::filesystem::path classic_folder();
[[nodiscard]] std::filesystem::path
game_plugin_folder(const std::filesystem::path& root = game_root());

/// Where plugins are looked for, in order: the given folders, the user's, and the game's own.
[[nodiscard]] std::vector<std::filesystem::path>
plugin_folders(std::vector<std::filesystem::path> given);

} // namespace ledgehop::host
