#pragma once

#include "importer/draft.hpp"
#include "maps/map_file.hpp"

#include <functional>

namespace ledgehop::importer {

/// Gives the stage one start on safe ground, and a goal that can be reached from there.
/// `can_be_won` is asked if the map's own goal cannot be reached without the enemies' help. Throws
/// FileError if there is nowhere to stand.
void guess_ends(const maps::MapFile& map, const level::Catalog& catalog,
                const std::function<bool()>& can_be_won, LegendDraft& draft);

} // namespace ledgehop::importer
