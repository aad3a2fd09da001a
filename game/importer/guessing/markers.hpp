#pragma once

#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// Decides which items are the start and the goal, and drops items that would spoil the stage, such
/// as a trigger that covers the whole map.
void classify_markers(ImportContext& context);

} // namespace ledgehop::importer
