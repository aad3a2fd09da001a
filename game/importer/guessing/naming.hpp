#pragma once

#include "importer/guessing/verdict.hpp"

namespace ledgehop::importer {

/// The first verdicts: by the user's own legend, and then by each thing's names, its properties,
/// its image's name and its layer's name.
void judge_by_names(ImportContext& inquiry, const maps::Legend& given);

} // namespace ledgehop::importer
