#pragma once

#include "level/stage_map.hpp"

#include <span>
#include <vector>

namespace ledgehop::physics {

/// What a cell holds in place of what the map has there.
struct TileChange {
    level::Cell cell;
    level::Tiles tiles;

    friend bool operator==(const TileChange&, const TileChange&) = default;
};

/// In reading order, with at most one change for each cell.
using TileChanges = std::vector<TileChange>;

/// `more` must be in reading order too. A change back to the map's own tiles is dropped.
void merge_changes(TileChanges& changes, std::span<const TileChange> more,
                   const level::StageMap& stage);

} // namespace ledgehop::physics
