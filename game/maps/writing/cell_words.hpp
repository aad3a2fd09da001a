// For text and CSV, whose cells hold one word each.
#pragma once

#include "maps/map_file.hpp"

#include <functional>

namespace ledgehop::maps {

/// Gives `visit` each cell's word with its parameters, in reading order. The word is the cell's
/// terrain, or else the first in the file. `left_out(cell, word, kept)` gets each other word.
void for_each_word(
    const MapFile& map, const level::Catalog& catalog,
    const std::function<void(level::Cell, const std::string&)>& visit,
    const std::function<void(level::Cell, const std::string&, const std::string&)>& left_out);

} // namespace ledgehop::maps
