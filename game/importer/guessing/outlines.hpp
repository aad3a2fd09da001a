#pragma once

#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// Goes through the tiles that are solid only by their layer, and makes slopes, platforms and
/// decoration of those whose pictures look so. Images that cannot be read are passed over.
void classify_outlines(ImportContext& context);

} // namespace ledgehop::importer
