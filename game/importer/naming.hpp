#pragma once

#include "importer/verdict.hpp"

namespace ledgehop::importer {

/// The first verdicts: by the user's own legend, and then by each thing's names, its properties,
/// its image's name and its layer's name.
void judge_by_names(Inquiry& inquiry, const formats::Legend& given);

} // namespace ledgehop::importer
