#pragma once

#include "maps/model/layered_map.hpp"

namespace ledgehop::maps {

/// Makes the stage, and the art if the legend asks for it. `problems` must be those that the
/// layered map reports to. Throws FileError.
[[nodiscard]] MapFile assemble(LayeredMap& layered, const level::Catalog& catalog,
                               const Legend& legend, base::Problems& problems);

/// Bounds a cache that has an entry for each different tile. Throws FileError past the limit.
void check_variety(std::size_t different_tiles, const MapLayer& layer, base::Problems& problems);

} // namespace ledgehop::maps
