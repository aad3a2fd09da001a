// A map that is copied out of its pack, or to another format, keeps its title, theme and music.
#pragma once

#include "maps/maps.hpp"

namespace ledgehop::maps {

/// Adds to the text of the copy's legend whatever the copy would otherwise lose. A setting that
/// this legend gives differently is left, with a warning in the map's problems.
[[nodiscard]] std::string legend_with_look(std::string legend, MapFile& map, const LevelFiles& copy,
                                           const level::Catalog& catalog, bool needs_title);

/// Copies the map's own theme and tune to the copy's folder, unless the folder has a theme or a
/// tune of that name. Returns the files that were written. Throws FileError.
std::vector<std::filesystem::path> copy_look_files(const MapLook& look, const LevelFiles& copy);

} // namespace ledgehop::maps
