// For the formats whose cells hold one thing each.
#pragma once

#include "maps/map_file.hpp"

#include <functional>

namespace ledgehop::maps {

/// Gives `visit` each cell's word, with its parameters, in reading order: its terrain, or else the
/// first in the file. `left_out(cell, word, kept)` is told of the rest.
void for_each_word(
    const MapFile& map, const level::Catalog& catalog,
    const std::function<void(level::Cell, const std::string&)>& visit,
    const std::function<void(level::Cell, const std::string&, const std::string&)>& left_out);

} // namespace ledgehop::maps
