#pragma once

#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// Decides what is ground. A map's names may give the ground twice, as a layer of collision boxes
/// and a layer of pictures, or not at all.
void classify_ground(ImportContext& context);

} // namespace ledgehop::importer
