#pragma once

#include "importer/guessing/verdict.hpp"

namespace ledgehop::importer {

/// Settles which of the things that might be the start or the goal are, and drops what would spoil
/// the stage, such as a trigger that covers all of it.
void judge_markers(ImportContext& inquiry);

} // namespace ledgehop::importer
