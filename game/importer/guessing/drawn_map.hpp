#pragma once

#include "importer/draft.hpp"
#include "maps/census.hpp"

namespace ledgehop::importer {

/// What can make a map fail to open, if the guess is wrong.
enum class Daring : std::uint8_t {
    bold,
    careful, ///< No slope without a direction, and no property as a parameter.
};

/// Adds the guesses for a map of Tiled's or LDtk's, for all that the `given` legend leaves out.
void guess_drawn_map(const maps::Census& census, const level::Catalog& catalog,
                     const maps::Legend& given, Daring daring, Draft& draft);

} // namespace ledgehop::importer
