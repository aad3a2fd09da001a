#pragma once

#include "maps/model/coverage.hpp"

namespace ledgehop::maps {

using TerrainBoxes = std::vector<std::pair<CellBox, level::Tiles>>;

/// The terrain that is nearest to a collision shape. Where the shape's top slopes, that is a ramp.
/// A level line becomes a platform, as does a tile's shape up to about half a cell thick. The rest
/// is solid. Throws FileError.
[[nodiscard]] TerrainBoxes terrain_along(Shape shape, bool belongs_to_tile, Extent cell,
                                         Coverage& coverage);

/// For a triangle or a line of the class `slope`: a ramp in each row of its bounding box, with
/// solid beside each ramp of a triangle. Empty if the shape is steeper than 45 degrees or has no
/// direction. This rounds differently from `terrain_along`, and users' maps rely on both.
[[nodiscard]] TerrainBoxes ramps_under(const Shape& shape, Extent cell);

} // namespace ledgehop::maps
