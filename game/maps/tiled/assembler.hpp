#pragma once

#include "maps/tiled/drawing.hpp"

namespace ledgehop::maps::tiled {

/// The drawing's stage, and its art if the legend asks for that. `problems` are the drawing's own.
/// Throws FileError.
[[nodiscard]] MapFile assemble(Drawing& drawing, const level::Catalog& catalog,
                               const Legend& legend, base::Problems& problems);

/// For whoever keeps something for each. Throws FileError past the limit.
void check_variety(std::size_t different_tiles, const Layer& layer, base::Problems& problems);

} // namespace ledgehop::maps::tiled
