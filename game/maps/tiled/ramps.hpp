#pragma once

#include "maps/tiled/cell_writes.hpp"
#include "maps/tiled/shape.hpp"

namespace ledgehop::maps::tiled {

/// A slope that is drawn as a triangle or a line, as a ramp for each row that it spans, with solid
/// beside each one under a triangle. Nothing if it is steeper than 45 degrees, or shows no
/// direction.
[[nodiscard]] std::vector<std::pair<CellBox, level::Tiles>> ramps_under(const Shape& shape,
                                                                        Extent cell);

} // namespace ledgehop::maps::tiled
