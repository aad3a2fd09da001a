#pragma once

#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// Settles what is to be stood on. Names may say it twice, as a layer of collision boxes and one of
/// pictures do, or not at all.
void classify_ground(ImportContext& context);

} // namespace ledgehop::importer
