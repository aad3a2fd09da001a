#pragma once

#include "importer/cell_set.hpp"

namespace ledgehop::importer {

/// Where names have given too little ground, finds the ground by its form. `layers` has the cells
/// of each layer's tiles.
void find_unnamed_ground(ImportContext& context, const std::vector<CellSet>& layers);

} // namespace ledgehop::importer
