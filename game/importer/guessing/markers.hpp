#pragma once

#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// Settles which of the things that might be the start or the goal are, and drops what would spoil
/// the stage, such as a trigger that covers all of it.
void classify_markers(ImportContext& context);

} // namespace ledgehop::importer
