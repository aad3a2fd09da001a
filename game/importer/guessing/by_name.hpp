#pragma once

#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// The first verdicts: by the user's own legend, and then by each thing's names, its properties,
/// its image's name and its layer's name.
void classify_by_names(ImportContext& context, const maps::Legend& given);

} // namespace ledgehop::importer
