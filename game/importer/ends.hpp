#pragma once

#include "importer/draft.hpp"
#include "maps/map_file.hpp"

namespace ledgehop::importer {

/// Where to start a stage that has no start of its own.
struct StartClues {
    std::optional<level::Cell> entrance{};
    std::optional<level::CellRange> first_room{};
};

/// Gives the stage one start on safe ground, a goal, and the moves that the player needs between
/// the two. Throws FileError if there
/// is nowhere to stand.
void guess_ends(const maps::MapFile& map, const level::Catalog& catalog, const StartClues& clues,
                LegendDraft& draft);

} // namespace ledgehop::importer
