#pragma once

#include "importer/cell_set.hpp"

namespace ledgehop::importer {

/// Where names have given no ground, or too little, finds it by its form. `layers` are the cells of
/// each one's tiles.
void find_unnamed_ground(ImportContext& context, const std::vector<CellSet>& layers);

} // namespace ledgehop::importer
