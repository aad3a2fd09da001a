#pragma once

#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// Gives each moving platform the size and the path that its map seems to mean.
void classify_lifts(ImportContext& context);

} // namespace ledgehop::importer
