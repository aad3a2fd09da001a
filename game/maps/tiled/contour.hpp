#pragma once

#include "maps/tiled/coverage.hpp"

namespace ledgehop::maps::tiled {

/// The terrain that is nearest to a collision shape. Where its top slopes it is a ramp. A level
/// line is a platform, and so is a tile's shape that is no more than about half a cell thick. The
/// rest is solid. Throws FileError.
[[nodiscard]] std::vector<std::pair<CellBox, level::Tiles>>
terrain_along(Shape shape, bool is_a_tiles, Extent cell, Coverage& coverage);

} // namespace ledgehop::maps::tiled
