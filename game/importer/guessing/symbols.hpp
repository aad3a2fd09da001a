#pragma once

#include "importer/draft.hpp"
#include "maps/model/inventory.hpp"

namespace ledgehop::importer {

/// Adds the guesses for a text or CSV map, for all that the `given` legend leaves out. `name` is
/// the name of the map's file.
void guess_symbols(const maps::MapInventory& inventory, const std::string& name,
                   const level::Catalog& catalog, const maps::Legend& given, LegendDraft& draft);

} // namespace ledgehop::importer
