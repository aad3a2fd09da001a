#pragma once

#include "maps/map_file.hpp"

namespace ledgehop::maps {

/// Moves the player's start to the cell, which `CellNames::parse` reads. Throws FileError if the
/// cell is outside the map, or is a wall.
void move_start(MapFile& map, std::string_view cell);

} // namespace ledgehop::maps
