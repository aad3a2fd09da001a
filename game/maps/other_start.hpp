#pragma once

#include "maps/map_file.hpp"

namespace ledgehop::maps {

/// Has the player start in that cell, as `CellNames::parse` reads it, and nowhere else. Throws
/// FileError if it is no cell of the map, or is a wall.
void move_start(MapFile& map, std::string_view cell);

} // namespace ledgehop::maps
