#pragma once

#include "maps/model/layered_map.hpp"

namespace ledgehop::maps {

/// The drawing's stage, and its art if the legend asks for that. `problems` are the drawing's own.
/// Throws FileError.
[[nodiscard]] MapFile assemble(LayeredMap& layered, const level::Catalog& catalog,
                               const Legend& legend, base::Problems& problems);

/// For whoever keeps something for each. Throws FileError past the limit.
void check_variety(std::size_t different_tiles, const MapLayer& layer, base::Problems& problems);

} // namespace ledgehop::maps
