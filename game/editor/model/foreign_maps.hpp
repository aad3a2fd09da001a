// Maps of other games, which the editor offers to import.
#pragma once

#include "host/plugins.hpp"
#include "importer/importer.hpp"

#include <future>

namespace ledgehop::editor {

/// Whether the file is a sound map that nobody has given a legend, and that would not play as it
/// is.
[[nodiscard]] bool needs_importing(const maps::LevelFiles& files, const level::Catalog& catalog);

/// Imports the map as a pack in a new folder. The other thread loads the plugins of `plugin_places`
/// for itself.
[[nodiscard]] std::future<importer::ImportResult>
start_import(maps::LevelFiles files, std::filesystem::path folder,
             std::vector<std::filesystem::path> plugin_places, host::Isolation isolation);

} // namespace ledgehop::editor
