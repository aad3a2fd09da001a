#pragma once

#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// The first classification: by the user's own legend, and then by each item's names, properties,
/// image name and layer name.
void classify_by_names(ImportContext& context, const maps::Legend& given);

} // namespace ledgehop::importer
