#pragma once

#include "importer/guessing/verdict.hpp"

namespace ledgehop::importer {

/// Gives each moving platform the size and the way that its map seems to mean.
void judge_lifts(ImportContext& inquiry);

} // namespace ledgehop::importer
