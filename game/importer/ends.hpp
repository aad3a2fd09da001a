#pragma once

#include "importer/draft.hpp"
#include "maps/map_file.hpp"

#include <functional>

namespace ledgehop::importer {

/// Sees to it that the stage has one start, on safe ground, and a goal that can be reached from it.
/// `can_be_won` is asked about a stage whose own goal plain moves do not reach. Throws FileError if
/// there is nowhere to stand.
void guess_ends(const maps::MapFile& map, const level::Catalog& catalog,
                const std::function<bool()>& can_be_won, Draft& draft);

} // namespace ledgehop::importer
