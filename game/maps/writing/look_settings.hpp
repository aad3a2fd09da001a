// Writing a stage's settings into its legend. A map that is copied out of its pack, or to another
// format, keeps its settings and the files of its look.
#pragma once

#include "maps/maps.hpp"

namespace ledgehop::maps {

/// Sets or removes one key of a legend's `map` table, and keeps the comments. `file` names the text
/// in messages. Throws FileError.
void set_in_legend(std::string& legend, const std::filesystem::path& file, const SettingLine& line);

/// Whether the legend's own `map` table has the key. Throws FileError.
[[nodiscard]] bool is_set_in_legend(std::string_view legend, const std::filesystem::path& file,
                                    std::string_view key);

/// Adds to the text of the copy's legend whatever the copy would otherwise lose. A setting that
/// this legend gives differently is left, with a warning in the map's problems.
[[nodiscard]] std::string legend_with_look(std::string legend, MapFile& map, const LevelFiles& copy,
                                           const level::Catalog& catalog, bool needs_title);

/// Copies the map's own theme, tune, walls and props to the copy's folder, except those whose names
/// the folder has already. Returns the files that were written. Throws FileError.
std::vector<std::filesystem::path> copy_look_files(const MapLook& look, const LevelFiles& copy);

} // namespace ledgehop::maps
