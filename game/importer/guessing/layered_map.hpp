#pragma once

#include "importer/draft.hpp"
#include "maps/model/inventory.hpp"

namespace ledgehop::importer {

/// What can make a map fail to open, if the guess is wrong.
enum class Strictness : std::uint8_t {
    bold,
    careful, ///< No slope without a direction, and no property as a parameter.
};

/// Adds the guesses for a map of Tiled's or LDtk's, for all that the `given` legend leaves out.
void guess_layered_map(const maps::MapInventory& inventory, const level::Catalog& catalog,
                       const maps::Legend& given, Strictness strictness, LegendDraft& draft);

} // namespace ledgehop::importer
